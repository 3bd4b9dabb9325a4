package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// A pull is bounded in bytes too, or a run of large records would
	// overflow the connection. The bound must exceed the largest record.
	pullRecords = 5000
	pullBytes   = 16 << 20

	idleTimeout = time.Second
	maxStalls   = 30
)

var (
	errStalled     = errors.New("the log claims other records than it yields")
	errInterrupted = errors.New("the consumer was lost")
	// errUnread reaches Follow when its fold has looked back at earlier records.
	errUnread = errors.New("the log's servers did not send a record")
)

// Follow passes every record that Open has not to fold, in log order, and goes
// on as records are appended. It waits out a cluster that can't be reached. It
// returns when ctx ends, when fold fails, or when the log has a gap or stops
// yielding records that it claims to have. Only one Follow may run on a store.
func (s *Store) Follow(ctx context.Context, fold func(Seq, []byte) error) error {
	for stalls := 0; stalls < maxStalls; time.Sleep(retryPause) {
		before := s.folded
		err := s.consume(ctx, fold)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case s.conn.IsClosed():
			return fmt.Errorf("the connection to the log in %s has closed", s.place)
		case !errors.Is(err, errStalled) && !errors.Is(err, errInterrupted) && !errors.Is(err, errUnread):
			return err
		case s.folded > before:
			stalls = 0
		case errors.Is(err, errStalled):
			stalls++
		}
	}
	return s.damaged(fmt.Sprintf("its log does not go on from record %d, the last that was read", s.folded))
}

// consume runs one consumer. A consumer can get stuck without an error when its
// server goes down, so one that is idle while the log is ahead of it is given
// up. The library's ordered consumer has no such watch, and recovers slowly.
func (s *Store) consume(ctx context.Context, fold func(Seq, []byte) error) error {
	messages, err := s.subscribe(ctx)
	if s.noteSilence(ctx, err); err != nil {
		return fmt.Errorf("%w: %w", errInterrupted, err)
	}
	defer messages.Stop()
	defer context.AfterFunc(ctx, messages.Stop)()

	var delivered uint64
	for suspect := false; ; {
		message, err := messages.Next(jetstream.NextMaxWait(idleTimeout))
		switch {
		case err == nil:
			delivered, suspect = delivered+1, false
			if err := s.awaitSync(ctx, message); err != nil {
				return err
			}
			if err := s.take(message, delivered, fold); err != nil {
				return err
			}
		case !errors.Is(err, nats.ErrTimeout):
			return fmt.Errorf("%w: %w", errInterrupted, err)
		case suspect:
			return errStalled
		default:
			asking, cancel := context.WithTimeout(ctx, idleTimeout)
			last, err := s.Last(asking)
			cancel()
			s.noteSilence(ctx, err)
			// An unanswered question claims nothing, and is asked again.
			suspect = err == nil && last != s.folded
		}
	}
}

// noteSilence logs once when the log stops answering, and once when it is back.
func (s *Store) noteSilence(ctx context.Context, cause error) {
	switch {
	case ctx.Err() != nil || s.silent == (cause != nil):
		return
	case s.silent:
		s.log.Info("the log answers again", "at", s.place)
	default:
		s.log.Info("the log does not answer, so moves may not be saved for now", "at", s.place, "cause", cause)
	}
	s.silent = !s.silent
}

func (s *Store) subscribe(ctx context.Context) (jetstream.MessagesContext, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*idleTimeout)
	defer cancel()
	consumer, err := s.stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: uint64(s.folded) + 1,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: time.Minute,
	})
	if err != nil {
		return nil, err
	}
	return consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(pullRecords, pullBytes))
}

// take folds a message, which should be its consumer's nth.
func (s *Store) take(message jetstream.Msg, nth uint64, fold func(Seq, []byte) error) error {
	meta, err := message.Metadata()
	if err != nil || meta.Sequence.Consumer != nth {
		// A message was dropped on its way here, and is still in the log.
		return errInterrupted
	}
	switch seq := Seq(meta.Sequence.Stream); {
	case seq <= s.folded:
		// A replica that lags may start a consumer early.
		return nil
	case seq > s.folded+1:
		return s.damaged(fmt.Sprintf("records %d to %d of its log are missing", s.folded+1, seq-1))
	default:
		return s.fold(fold, seq, message.Data())
	}
}
