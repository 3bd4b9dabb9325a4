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

// publishBatch stores the offers with one sync, and settles them. If JetStream
// turns the batch down and stores none of it, they are returned. One conflict is
// enough for that, and the answer does not say whose it was.
func (s *Store) publishBatch(offers []*offer) (refused []*offer) {
	if s.broken.Load() != nil {
		return offers
	}
	b := &batch{id: rand.Text()[:batchIDLength], ended: make(chan struct{})}
	s.syncing.Store(b)
	defer close(b.ended)

	// Opening a batch takes JetStream about as long as storing it, so those who come meanwhile join.
	if _, err := s.ask(b.message(offers, 0)); err != nil {
		return offers
	}
	offers = s.gatherer.topUp(offers)
	last, err := s.commit(b, offers)
	if _, turnedDown := errors.AsType[*jetstream.APIError](err); turnedDown {
		return offers
	}
	if err == nil {
		s.marker.raise(mark{records: last})
	} else if s.diagnose(); s.broken.Load() != nil {
		b.lost = *s.broken.Load()
	} else {
		// The sync may only be slow, and the reader must not be let go before it.
		b.lost = logFiles(s.place).sync()
	}
	for i, o := range offers {
		o.settle(last-Seq(len(offers)-1-i), err)
	}
	return nil
}

func (b *batch) message(offers []*offer, i int) *nats.Msg {
	o := offers[i]
	return &nats.Msg{Subject: subjectPrefix + string(o.record.Subject), Data: o.record.Line, Header: nats.Header{
		server.JSBatchId:             {b.id},
		server.JSBatchSeq:            {strconv.Itoa(i + 1)},
		server.JSExpectedLastSubjSeq: {strconv.FormatUint(uint64(o.after), 10)},
	}}
}

// commit sends all but the first of a batch, and returns the position of its last record.
func (s *Store) commit(b *batch, offers []*offer) (Seq, error) {
	for i := 1; i < len(offers)-1; i++ {
		if err := s.conn.PublishMsg(b.message(offers, i)); err != nil {
			return 0, err
		}
	}
	final := b.message(offers, len(offers)-1)
	final.Header.Set(server.JSBatchCommit, "1")
	return s.ask(final)
}

// ask sends a message of a batch, and waits for the answer. That is empty until the commit.
func (s *Store) ask(message *nats.Msg) (Seq, error) {
	reply, err := s.conn.RequestMsg(message, batchPatience)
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

// staging reports whether a crash has left a batch beside the stream. If part of
// it had reached the stream, JetStream adds the rest as it starts.
func (f streamFiles) staging() bool {
	staged, _ := os.ReadDir(filepath.Join(f.dir, "batches"))
	return len(staged) > 0
}
