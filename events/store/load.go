package store

import (
	"context"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// This much is sent before its acknowledgements are waited for.
	loadRecords = 500
	loadBytes   = 8 << 20
	loadTimeout = time.Minute
)

// load fills new streams. Each record must land at its own position, or it fails.
func (s *Store) load(ctx context.Context, contents Contents, progress Progress) error {
	for _, secret := range contents.Secrets {
		if _, err := s.KeepSecret(ctx, secret.Name, secret.Value); err != nil {
			return err
		}
	}
	l := loader{store: s}
	for r, err := range contents.Records {
		if err != nil {
			return err
		}
		ack, err := s.js.PublishAsync(subjectPrefix+string(r.Subject), r.Line, jetstream.WithRetryAttempts(0))
		if err != nil {
			return fmt.Errorf("store a record: %w", err)
		}
		if l.sent, l.bytes = append(l.sent, ack), l.bytes+len(r.Line); len(l.sent) >= loadRecords || l.bytes >= loadBytes {
			if err := l.await(ctx); err != nil {
				return err
			}
			progress.Report("Writing the log", int64(l.stored), int64(contents.Count))
		}
	}
	if err := l.await(ctx); err != nil {
		return err
	}
	if l.stored != uint64(contents.Count) {
		return fmt.Errorf("%d records were stored in place of %d", l.stored, contents.Count)
	}
	progress.Report("Writing the log", int64(l.stored), int64(contents.Count))
	return nil
}

type loader struct {
	store  *Store
	sent   []jetstream.PubAckFuture
	bytes  int
	stored uint64
}

func (l *loader) await(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	for _, sent := range l.sent {
		l.stored++
		select {
		case ack := <-sent.Ok():
			if ack.Sequence != l.stored {
				return fmt.Errorf("record %d was stored at position %d; is something else writing to %s?", l.stored, ack.Sequence, l.store.place)
			}
		case err := <-sent.Err():
			return fmt.Errorf("store record %d: %w; check that the disk has room", l.stored, err)
		case <-ctx.Done():
			return fmt.Errorf("store record %d: %w", l.stored, ctx.Err())
		}
	}
	l.sent, l.bytes = l.sent[:0], 0
	return nil
}
