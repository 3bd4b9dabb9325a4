package store

import (
	"cmp"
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
	// only is the pattern, if that is a single subject.
	only string
	// A batch ends at so many messages, or after the one that passes mostBytes.
	batch, mostBytes int
}

var (
	allRecords = selection{streamName, subjectPrefix + ">", "", scanBatch, pullBytes}
	allSecrets = selection{secretsStream, secretPrefix + ">", "", scanBatch, pullBytes}
)

func logSubject(subject events.Subject) selection {
	only := subjectPrefix + string(subject)
	return selection{streamName, only, only, historyBatch, historyBytes}
}

// Read returns the record at one position.
func (s *Store) Read(ctx context.Context, seq Seq) (r events.Record, err error) {
	err = s.walk(ctx, allRecords, seq, 1, func(m message) (err error) {
		if m.Seq != seq {
			return errors.New("it is missing")
		}
		r, err = events.ParseRecord(m.Data)
		return err
	})
	if err != nil {
		return r, fmt.Errorf("read record %d of the log: %w", seq, err)
	}
	return r, nil
}

// History passes to visit the n records of a subject that follow a position.
func (s *Store) History(ctx context.Context, subject events.Subject, after Seq, n int, visit func(events.Record) error) error {
	return s.Revisit(ctx, subject, after+1, n, func(r events.Record, _ Seq) error { return visit(r) })
}

// Revisit passes to visit the n records of a subject from a position on, each with its own position.
func (s *Store) Revisit(ctx context.Context, subject events.Subject, from Seq, n int, visit func(events.Record, Seq) error) error {
	var visited error
	err := s.walk(ctx, logSubject(subject), from, n, func(m message) error {
		r, err := events.ParseRecord(m.Data)
		if err == nil {
			visited = visit(r, m.Seq)
		}
		return cmp.Or(err, visited)
	})
	if err != nil && visited == nil {
		return fmt.Errorf("read the history of %s: %w", subject, err)
	}
	return visited
}

// Revisit is the store's, for Fold to call while the data folder is being opened.
func (c Config) Revisit(ctx context.Context, subject events.Subject, from Seq, n int, visit func(events.Record, Seq) error) error {
	return c.unopened().Revisit(ctx, subject, from, n, visit)
}

// Scan passes the log's records to visit in order, up to the one at last. It
// fails if one is missing.
func (s *Store) Scan(ctx context.Context, last Seq, visit func(Seq, []byte) error) error {
	return s.scan(ctx, allRecords, last, func(m message) error { return visit(m.Seq, m.Data) })
}

func (s *Store) scan(ctx context.Context, of selection, last Seq, visit func(message) error) error {
	next := Seq(1)
	return s.walk(ctx, of, next, int(last), func(m message) error {
		if m.Seq != next {
			return s.damaged(fmt.Sprintf("records %d to %d of %s are missing", next, m.Seq-1, of.stream))
		}
		next++
		return visit(m)
	})
}

// walk passes to visit n messages that the caller knows to be there, from a position on. A data folder's
// records come from its files, which spares JetStream's memory and the connection that moves take.
// Others come by batched direct gets, because a consumer would linger after it was stopped.
func (s *Store) walk(ctx context.Context, of selection, from Seq, n int, visit func(message) error) error {
	if s.inFolder() && of.stream == streamName {
		return logFiles(currentFiles(s.place)).Read(ctx, of.only, from, n, visit)
	}
	for n > 0 {
		found, err := s.fetch(ctx, of, from, min(n, of.batch))
		if err != nil {
			return fmt.Errorf("%w: %w", errUnread, err)
		}
		for _, m := range found {
			if err := visit(m); err != nil {
				return err
			}
		}
		from, n = found[len(found)-1].Seq+1, n-len(found)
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
		found = append(found, message{Seq: Seq(seq), Subject: []byte(reply.Header.Get(jetstream.SubjectHeader)), Data: reply.Data})
		if reply.Header.Get(server.JSNumPending) == "" {
			// A server before 2.11 knows no batches, and has sent all that it will.
			break
		}
	}
	return found, nil
}
