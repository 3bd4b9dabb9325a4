package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"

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
)

// Append stores a record if the subject's last one is still at the position
// after, which is 0 for a new subject. It returns once the record is on disk.
func (s *Store) Append(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	ack, err := s.js.Publish(ctx, subjectPrefix+string(r.Subject), r.Line,
		jetstream.WithExpectLastSequencePerSubject(uint64(after)))
	refused, answered := errors.AsType[*jetstream.APIError](err)
	if answered && (refused.ErrorCode == codeWrongLastSequence || refused.ErrorCode == codeWriteInFlight) {
		return 0, ErrConflict
	}
	s.failing.Store(err != nil)
	switch {
	case err == nil:
		return Seq(ack.Sequence), nil
	case answered:
		return 0, fmt.Errorf("the log refused the record: %w", err)
	default:
		return 0, fmt.Errorf("%w: %w", ErrUnanswered, err)
	}
}

// Writable returns nil unless there is reason to think that an append would fail.
func (s *Store) Writable() error {
	switch {
	case !s.conn.IsConnected():
		return errors.New("the log is not connected")
	case s.failing.Load():
		return errors.New("the latest write to the log failed; the disk may be full")
	}
	return nil
}

// Locate looks for a record whose append went unanswered. Sending it again
// would not tell: a stored record conflicts with itself.
func (s *Store) Locate(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	lines, seq, err := s.batch(ctx, r.Subject, after+1, 1)
	if err != nil {
		return 0, fmt.Errorf("look for an unanswered record: %w", err)
	}
	if !bytes.Equal(lines[0], r.Line) {
		return 0, errors.New("another record took the place of an unanswered one")
	}
	s.failing.Store(false)
	return seq, nil
}
