package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// A pull is bounded in bytes too, or a run of large records would
	// overflow the connection. The bound must exceed the largest record.
	pullRecords = 5000
	pullBytes   = 16 << 20

	patience  = time.Second
	maxStalls = 15
)

// Follow passes every record to fold in log order, from the first, and goes on
// as records are appended. It returns when ctx ends, when fold fails, or when
// the log has a gap or stops yielding records that it claims to have.
func (s *Store) Follow(ctx context.Context, fold func(Seq, []byte) error) error {
	f := follower{store: s, fold: fold}
	defer f.mark()
	for stalls := 0; stalls < maxStalls; stalls++ {
		before := f.last
		if err := f.read(ctx); !errors.Is(err, errStalled) {
			return err
		}
		if f.last > before {
			stalls = 0
		}
	}
	return s.damaged("nothing can be read after record %d of its log", f.last)
}

var errStalled = errors.New("the consumer is behind and receives nothing")

type follower struct {
	store    *Store
	fold     func(Seq, []byte) error
	last     Seq
	marked   Seq
	markedAt time.Time
}

// read runs one consumer. An ordered consumer can get stuck without an error,
// so one that is idle while the log is ahead of it is given up.
func (f *follower) read(ctx context.Context) error {
	consumer, err := f.store.stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy,
		OptStartSeq:   uint64(f.last) + 1,
	})
	if err != nil {
		return fmt.Errorf("read the log: %w", err)
	}
	messages, err := consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(pullRecords, pullBytes))
	if err != nil {
		return fmt.Errorf("read the log: %w", err)
	}
	defer messages.Stop()
	defer context.AfterFunc(ctx, messages.Stop)()

	var promised Seq
	for {
		message, err := messages.Next(jetstream.NextMaxWait(patience))
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil:
			if err := f.take(message); err != nil {
				return err
			}
		case promised > f.last || errors.Is(err, jetstream.ErrMsgIteratorClosed):
			return errStalled
		default:
			// An unanswered question promises nothing, and is asked again.
			promised, _ = f.store.Last(ctx)
		}
		if time.Since(f.markedAt) > patience {
			f.mark()
		}
	}
}

func (f *follower) take(message jetstream.Msg) error {
	meta, err := message.Metadata()
	if err != nil {
		return fmt.Errorf("read the log: %w", err)
	}
	seq := Seq(meta.Sequence.Stream)
	if seq != f.last+1 {
		return f.store.damaged("records %d to %d of its log are missing", f.last+1, seq-1)
	}
	if err := f.fold(seq, message.Data()); err != nil {
		return fmt.Errorf("record %d of the log in %s can't be used: %w", seq, f.store.Path(), err)
	}
	f.last = seq
	return nil
}

// mark raises the folder's high-water mark. The mark may lag, so a failure to
// write it loses nothing and is left for the next try.
func (f *follower) mark() {
	f.markedAt = time.Now()
	if f.last <= f.marked || f.store.folder == nil {
		return
	}
	stored, _, err := f.store.folder.readMark()
	if err == nil && (stored >= f.last || f.store.folder.writeMark(f.last) == nil) {
		f.marked = max(stored, f.last)
	}
}
