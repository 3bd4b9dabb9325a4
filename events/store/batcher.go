package store

import (
	"context"
	"sync"

	"github.com/scorehall/scorehall/events"
)

const (
	// A batch costs about seven syncs whatever its size, so fewer records than this go one by one.
	smallestBatch = 8
	// largestBatch is JetStream's limit.
	largestBatch = 1000
)

// A batcher lets appends that arrive while the disk is busy share one sync.
// It never waits for more to come: an append that finds it idle goes at once.
type batcher struct {
	mu      sync.Mutex
	waiting []*pendingAppend
	busy    bool
}

// A pendingAppend waits for its turn at the disk.
type pendingAppend struct {
	record events.Record
	after  Seq
	// alone sends it by itself.
	alone func() (Seq, error)

	// seq and err are set before done is closed.
	seq  Seq
	err  error
	done chan struct{}
}

func (p *pendingAppend) finish(seq Seq, err error) {
	p.seq, p.err = seq, err
	close(p.done)
}

// enqueue is publish for the process that holds the data folder. A cluster's
// servers gather writes for themselves.
func (s *Store) enqueue(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	p := &pendingAppend{record: r, after: after, alone: func() (Seq, error) { return s.publish(ctx, r, after) }, done: make(chan struct{})}
	if wasIdle := s.batcher.add(p); wasIdle {
		go s.drain()
	}
	select {
	case <-p.done:
		return p.seq, p.err
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (s *Store) drain() {
	for pending := s.batcher.take(); len(pending) > 0; pending = s.batcher.take() {
		if len(pending) >= smallestBatch {
			if pending = s.publishBatch(pending); len(pending) == 0 {
				continue
			}
		}
		var sending sync.WaitGroup
		for _, p := range pending[1:] {
			sending.Go(func() { p.finish(p.alone()) })
		}
		pending[0].finish(pending[0].alone())
		sending.Wait()
	}
}

func (b *batcher) add(p *pendingAppend) (wasIdle bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	wasIdle, b.busy, b.waiting = !b.busy, true, append(b.waiting, p)
	return wasIdle
}

// take returns those who wait. If nobody does, the batcher is idle again.
func (b *batcher) take() []*pendingAppend {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.busy = len(b.waiting) > 0
	return b.join(nil)
}

// topUp adds to pending those who have come since.
func (b *batcher) topUp(pending []*pendingAppend) []*pendingAppend {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.join(pending)
}

func (b *batcher) join(pending []*pendingAppend) []*pendingAppend {
	n := min(len(b.waiting), largestBatch-len(pending))
	pending, b.waiting = append(pending, b.waiting[:n]...), b.waiting[n:]
	return pending
}
