package store

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// batchTimeout outlasts a caller's, because the reader waits for the answer too.
	batchTimeout = 30 * time.Second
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

// publishBatch stores the pending appends with one sync, and finishes them. If JetStream
// turns the batch down and stores none of it, they are returned. One conflict is
// enough for that, and the answer does not say whose it was.
func (s *Store) publishBatch(pending []*pendingAppend) (refused []*pendingAppend) {
	if s.broken.Load() != nil {
		return pending
	}
	b := &batch{id: rand.Text()[:batchIDLength], ended: make(chan struct{})}
	s.syncing.Store(b)
	defer close(b.ended)

	// Opening a batch takes JetStream about as long as storing it, so those who come meanwhile join.
	if _, err := s.request(b.message(pending, 0)); err != nil {
		return pending
	}
	pending = s.batcher.topUp(pending)
	last, err := s.commit(b, pending)
	if _, turnedDown := errors.AsType[*jetstream.APIError](err); turnedDown {
		return pending
	}
	if err == nil {
		s.markWriter.raise(mark{records: last})
	} else if s.diagnose(); s.broken.Load() != nil {
		b.lost = *s.broken.Load()
	} else {
		// The sync may only be slow, and the reader must not be let go before it.
		b.lost = syncStream(logFiles(s.place))
	}
	for i, p := range pending {
		p.finish(last-Seq(len(pending)-1-i), err)
	}
	return nil
}

func (b *batch) message(pending []*pendingAppend, i int) *nats.Msg {
	p := pending[i]
	return &nats.Msg{Subject: subjectPrefix + string(p.record.Subject), Data: p.record.Line, Header: nats.Header{
		server.JSBatchId:             {b.id},
		server.JSBatchSeq:            {strconv.Itoa(i + 1)},
		server.JSExpectedLastSubjSeq: {strconv.FormatUint(uint64(p.after), 10)},
	}}
}

// commit sends all but the first of a batch, and returns the position of its last record.
func (s *Store) commit(b *batch, pending []*pendingAppend) (Seq, error) {
	for i := 1; i < len(pending)-1; i++ {
		if err := s.conn.PublishMsg(b.message(pending, i)); err != nil {
			return 0, err
		}
	}
	final := b.message(pending, len(pending)-1)
	final.Header.Set(server.JSBatchCommit, "1")
	return s.request(final)
}

// request sends a message of a batch, and waits for the answer. That is empty until the commit.
func (s *Store) request(message *nats.Msg) (Seq, error) {
	reply, err := s.conn.RequestMsg(message, batchTimeout)
	if err != nil || len(reply.Data) == 0 {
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
