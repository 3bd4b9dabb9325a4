package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events"
)

var (
	// ErrConflict says that the subject has a record which the caller had not seen.
	ErrConflict = errors.New("the subject has moved on")
	// ErrUnanswered says that the record may or may not have been stored.
	ErrUnanswered = errors.New("the log did not answer")
)

const (
	codeWrongLastSequence jetstream.ErrorCode = 10071
	codeWriteInFlight     jetstream.ErrorCode = 10164

	// failureMemory is how long a failed append counts against being ready. A
	// site that is not ready gets no moves, so it can't wait for one to succeed.
	failureMemory = 5 * time.Second
)

// Append stores a record if the subject's last one is still at the position
// after, which is 0 for a new subject. It returns once the record is on disk.
func (s *Store) Append(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	if err := s.checkPlace(); err != nil {
		return 0, err
	}
	send := s.publish
	if s.server != nil {
		send = s.enqueue
	}
	seq, err := send(ctx, r, after)
	if err == nil {
		s.failedAt.Store(nil)
		s.markWriter.raise(mark{records: seq})
		return seq, nil
	}
	if conflicts(err) {
		return 0, ErrConflict
	}
	s.failedAt.Store(new(time.Now()))
	s.diagnose()
	_, answered := errors.AsType[*jetstream.APIError](err)
	if answered || errors.Is(err, jetstream.ErrNoStreamResponse) || errors.Is(err, nats.ErrReconnectBufExceeded) {
		return 0, fmt.Errorf("the log did not take the record: %w", err)
	}
	return 0, fmt.Errorf("%w: %w", ErrUnanswered, err)
}

func (s *Store) publish(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	ack, err := s.js.Publish(ctx, subjectPrefix+string(r.Subject), r.Line, jetstream.WithExpectLastSequencePerSubject(uint64(after)))
	if err != nil {
		return 0, err
	}
	return Seq(ack.Sequence), nil
}

func conflicts(err error) bool {
	refused, answered := errors.AsType[*jetstream.APIError](err)
	return answered && (refused.ErrorCode == codeWrongLastSequence || refused.ErrorCode == codeWriteInFlight)
}

// diagnose asks the embedded server why a write failed, since a full disk shows
// to the writer only as silence.
func (s *Store) diagnose() {
	if s.server == nil || s.broken.Load() != nil {
		return
	}
	if why := s.server.WriteError(); why != "" {
		cause := fmt.Errorf("the disk did not take a write (%s)", why)
		if s.broken.CompareAndSwap(nil, &cause) {
			s.log.Error("nothing more can be saved. Make room on the disk, then restart Scorehall: all that was shown as saved is kept",
				"folder", s.place, "cause", why)
		}
	}
}

// Writable returns nil unless there is reason to think that an append would fail.
func (s *Store) Writable() error {
	switch broken, failedAt := s.checkPlace(), s.failedAt.Load(); {
	case broken != nil:
		return broken
	case !s.conn.IsConnected():
		return errors.New("the log is not connected")
	case failedAt != nil && time.Since(*failedAt) < failureMemory:
		return errors.New("the latest write to the log failed")
	}
	return nil
}

// Locate looks for a record whose append went unanswered, until ctx ends.
// Sending it again would not tell: a stored record conflicts with itself. If
// another record has taken its place, the error is ErrConflict.
func (s *Store) Locate(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	if broken := s.broken.Load(); broken != nil {
		// A record that can be read back may still have missed the disk.
		return 0, *broken
	}
	found, err := s.fetch(ctx, logSubject(r.Subject), after+1, 1)
	if err != nil {
		return 0, fmt.Errorf("look for an unanswered record: %w", err)
	}
	if !bytes.Equal(found[0].Data, r.Line) {
		return 0, ErrConflict
	}
	s.failedAt.Store(nil)
	s.markWriter.raise(mark{records: found[0].Seq})
	return found[0].Seq, nil
}
