package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events"
)

const (
	scanBatch = 2000
	// A subject's history is read while games are played, on the connection that their
	// records take, and by many at once. So it comes a little at a time. Much less
	// would be worse, because for each batch the server counts all that is left in the block.
	historyBatch = 250
	historyBytes = 256 << 10

	historyTimeout = 10 * time.Second
	retryPause     = 50 * time.Millisecond

	statusHeader = "Status"
)

// A selection is the messages of one stream whose subjects match a pattern.
type selection struct {
	stream, pattern string
	// mostBytes ends a batch, after the message that passes it.
	mostBytes int
}

var (
	allRecords = selection{streamName, subjectPrefix + ">", pullBytes}
	allSecrets = selection{secretsStream, secretPrefix + ">", pullBytes}
)

func logSubject(subject events.Subject) selection {
	return selection{streamName, subjectPrefix + string(subject), historyBytes}
}

// Read returns the record at one position.
func (s *Store) Read(ctx context.Context, seq Seq) (events.Record, error) {
	found, err := s.fetch(ctx, allRecords, seq, 1)
	if err == nil && found[0].seq != seq {
		err = errors.New("it is missing")
	}
	if err != nil {
		return events.Record{}, fmt.Errorf("read record %d of the log: %w", seq, err)
	}
	return events.ParseRecord(found[0].data)
}

// History passes to visit the n records of a subject that follow a position. It
// uses batched direct gets, because a consumer would linger after it was stopped.
func (s *Store) History(ctx context.Context, subject events.Subject, after Seq, n int, visit func(events.Record) error) error {
	for from := after + 1; n > 0; {
		found, err := s.fetch(ctx, logSubject(subject), from, min(n, historyBatch))
		if err != nil {
			return fmt.Errorf("read the history of %s: %w", subject, err)
		}
		for _, m := range found {
			r, err := events.ParseRecord(m.data)
			if err != nil {
				return fmt.Errorf("read the history of %s: %w", subject, err)
			}
			if err := visit(r); err != nil {
				return err
			}
		}
		from, n = found[len(found)-1].seq+1, n-len(found)
	}
	return nil
}

// Scan passes the log's records to visit in order, up to the one at last. It
// fails if one is missing.
func (s *Store) Scan(ctx context.Context, last Seq, visit func(Seq, []byte) error) error {
	return s.scan(ctx, allRecords, last, func(m message) error { return visit(m.seq, m.data) })
}

func (s *Store) scan(ctx context.Context, of selection, last Seq, visit func(message) error) error {
	for next := Seq(1); next <= last; {
		found, err := s.fetch(ctx, of, next, int(min(last-next+1, scanBatch)))
		if err != nil {
			return fmt.Errorf("read record %d of %s: %w", next, of.stream, err)
		}
		for _, m := range found {
			if m.seq != next {
				return s.damaged(fmt.Sprintf("records %d to %d of %s are missing", next, m.seq-1, of.stream))
			}
			if err := visit(m); err != nil {
				return err
			}
			next++
		}
	}
	return nil
}

// fetch returns between one and n messages that the caller knows to be there.
// In a cluster any replica may answer, even one that lags or is just going
// down, so it asks again until one has them.
func (s *Store) fetch(ctx context.Context, of selection, from Seq, n int) ([]message, error) {
	for began := time.Now(); ; time.Sleep(retryPause) {
		found, err := s.get(ctx, of, from, n)
		if len(found) > 0 {
			return found, nil
		}
		if ctx.Err() != nil || s.conn.IsClosed() || time.Since(began) > historyTimeout {
			return nil, err
		}
	}
}

// get asks once, and returns as many messages as arrive.
func (s *Store) get(ctx context.Context, of selection, from Seq, n int) (found []message, err error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	inbox, err := s.conn.SubscribeSync(nats.NewInbox())
	if err != nil {
		return nil, err
	}
	defer func() { _ = inbox.Unsubscribe() }()

	request := fmt.Appendf(nil, `{"seq":%d,"next_by_subj":%q,"batch":%d,"max_bytes":%d}`, from, of.pattern, n, of.mostBytes)
	if err := s.conn.PublishRequest(jetstream.DefaultAPIPrefix+"DIRECT.GET."+of.stream, inbox.Subject, request); err != nil {
		return nil, err
	}
	for len(found) < n {
		reply, err := inbox.NextMsgWithContext(ctx)
		if err != nil {
			return found, err
		}
		if status := reply.Header.Get(statusHeader); status != "" {
			return found, fmt.Errorf("there is no such record at or after position %d (status %s)", from, status)
		}
		seq, err := strconv.ParseUint(reply.Header.Get(jetstream.SequenceHeader), 10, 64)
		if err != nil {
			return found, err
		}
		found = append(found, message{seq: Seq(seq), subject: []byte(reply.Header.Get(jetstream.SubjectHeader)), data: reply.Data})
		if reply.Header.Get(server.JSNumPending) == "" {
			// A server before 2.11 knows no batches, and has sent all that it will.
			break
		}
	}
	return found, nil
}
