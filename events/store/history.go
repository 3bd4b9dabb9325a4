package store

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events"
)

const (
	historyBatch   = 2000
	historyTimeout = 10 * time.Second

	statusHeader = "Status"
	endOfBatch   = "204"
)

// Read returns the record at one position.
func (s *Store) Read(ctx context.Context, seq Seq) (events.Record, error) {
	message, err := s.stream.GetMsg(ctx, uint64(seq))
	if err != nil {
		return events.Record{}, fmt.Errorf("read record %d of the log: %w", seq, err)
	}
	return events.ParseRecord(message.Data)
}

// History passes a subject's first n records to visit, in order. It uses
// batched direct gets, because a consumer would linger after it was stopped.
func (s *Store) History(ctx context.Context, subject events.Subject, n int, visit func(events.Record) error) error {
	for from := Seq(1); n > 0; {
		lines, last, err := s.batch(ctx, subject, from, min(n, historyBatch))
		if err != nil {
			return fmt.Errorf("read the history of %s: %w", subject, err)
		}
		for _, line := range lines {
			r, err := events.ParseRecord(line)
			if err != nil {
				return fmt.Errorf("read the history of %s: %w", subject, err)
			}
			if err := visit(r); err != nil {
				return err
			}
		}
		from, n = last+1, n-len(lines)
	}
	return nil
}

// batch returns between one and n records of a subject, and the last one's position.
func (s *Store) batch(ctx context.Context, subject events.Subject, from Seq, n int) (lines [][]byte, last Seq, err error) {
	ctx, cancel := context.WithTimeout(ctx, historyTimeout)
	defer cancel()
	inbox, err := s.conn.SubscribeSync(nats.NewInbox())
	if err != nil {
		return nil, 0, err
	}
	defer func() { _ = inbox.Unsubscribe() }()

	request := fmt.Appendf(nil, `{"seq":%d,"next_by_subj":%q,"batch":%d,"max_bytes":%d}`,
		from, subjectPrefix+string(subject), n, pullBytes)
	if err := s.conn.PublishRequest(jetstream.DefaultAPIPrefix+"DIRECT.GET."+streamName, inbox.Subject, request); err != nil {
		return nil, 0, err
	}
	for len(lines) < n {
		message, err := inbox.NextMsgWithContext(ctx)
		if err != nil {
			return nil, 0, err
		}
		if status := message.Header.Get(statusHeader); status == endOfBatch && len(lines) > 0 {
			break
		} else if status != "" {
			return nil, 0, fmt.Errorf("the log has no record at or after position %d (status %s)", from, status)
		}
		seq, err := strconv.ParseUint(message.Header.Get(jetstream.SequenceHeader), 10, 64)
		if err != nil {
			return nil, 0, err
		}
		lines, last = append(lines, message.Data), Seq(seq)
	}
	return lines, last, nil
}
