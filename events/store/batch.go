package store

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// batchPatience outlasts a caller's, because the reader waits for the answer too.
	batchPatience = 30 * time.Second
	// batchIDLength is short, since each record is stored with its batch's id.
	batchIDLength = 10
)

// A batch is one of JetStream's atomic batches, on its way to the disk.
type batch struct {
	id string
	// lost says that the disk did not take it. It is set before ended is closed.
	lost  error
	ended chan struct{}
}

// publishBatch stores the offers with one sync, and settles them. It returns
// false if JetStream turned the batch down and stored none of it. One conflict
// is enough for that, and the answer does not say whose it was.
func (s *Store) publishBatch(offers []*offer) bool {
	if s.broken.Load() != nil {
		return false
	}
	b := &batch{id: rand.Text()[:batchIDLength], ended: make(chan struct{})}
	s.syncing.Store(b)
	defer close(b.ended)

	last, err := s.commit(b.id, offers)
	if _, refused := errors.AsType[*jetstream.APIError](err); refused {
		return false
	}
	if err == nil {
		s.marker.raise(mark{records: last})
	} else if s.diagnose(); s.broken.Load() != nil {
		b.lost = *s.broken.Load()
	}
	for i, o := range offers {
		o.settle(last-Seq(len(offers)-1-i), err)
	}
	return true
}

// commit returns the position of the batch's last record.
func (s *Store) commit(id string, offers []*offer) (Seq, error) {
	messages := make([]*nats.Msg, len(offers))
	for i, o := range offers {
		messages[i] = &nats.Msg{Subject: subjectPrefix + string(o.record.Subject), Data: o.record.Line, Header: nats.Header{
			server.JSBatchId:             {id},
			server.JSBatchSeq:            {strconv.Itoa(i + 1)},
			server.JSExpectedLastSubjSeq: {strconv.FormatUint(uint64(o.after), 10)},
		}}
	}
	final := messages[len(messages)-1]
	final.Header.Set(server.JSBatchCommit, "1")
	for _, message := range messages[:len(messages)-1] {
		if err := s.conn.PublishMsg(message); err != nil {
			return 0, err
		}
	}
	reply, err := s.conn.RequestMsg(final, batchPatience)
	if err != nil {
		return 0, err
	}
	var ack struct {
		Error *jetstream.APIError
		Seq   Seq
	}
	if err := json.Unmarshal(reply.Data, &ack); err != nil || ack.Error == nil {
		return ack.Seq, err
	}
	return 0, ack.Error
}

// awaitSync holds the reader back from a record whose batch is not yet on disk.
// JetStream hands those out early, and no page may show what a power cut could take back.
func (s *Store) awaitSync(ctx context.Context, message jetstream.Msg) error {
	b := s.syncing.Load()
	if b == nil || message.Headers().Get(server.JSBatchId) != b.id {
		return nil
	}
	select {
	case <-b.ended:
		return b.lost
	case <-ctx.Done():
		return ctx.Err()
	}
}

// staging reports whether a crash has left a batch beside the stream. If part of
// it had reached the stream, JetStream adds the rest as it starts.
func (f streamFiles) staging() bool {
	staged, _ := os.ReadDir(filepath.Join(f.dir, "batches"))
	return len(staged) > 0
}
