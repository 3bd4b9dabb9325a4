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

// A gatherer lets appends that arrive while the disk is busy share one sync.
// It never waits for more to come: an append that finds it idle goes at once.
type gatherer struct {
	mu      sync.Mutex
	waiting []*offer
	busy    bool
}

// An offer is an append that waits for its turn at the disk.
type offer struct {
	record events.Record
	after  Seq
	// alone sends it by itself.
	alone func() (Seq, error)

	// seq and err are set before done is closed.
	seq  Seq
	err  error
	done chan struct{}
}

func (o *offer) settle(seq Seq, err error) {
	o.seq, o.err = seq, err
	close(o.done)
}

// gather is publish for the process that holds the data folder. A cluster's
// servers gather writes for themselves.
func (s *Store) gather(ctx context.Context, r events.Record, after Seq) (Seq, error) {
	o := &offer{record: r, after: after, alone: func() (Seq, error) { return s.publish(ctx, r, after) }, done: make(chan struct{})}
	if wasIdle := s.gatherer.add(o); wasIdle {
		go s.drain()
	}
	select {
	case <-o.done:
		return o.seq, o.err
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (s *Store) drain() {
	for offers := s.gatherer.take(); len(offers) > 0; offers = s.gatherer.take() {
		if len(offers) >= smallestBatch {
			if offers = s.publishBatch(offers); len(offers) == 0 {
				continue
			}
		}
		var sending sync.WaitGroup
		for _, o := range offers[1:] {
			sending.Go(func() { o.settle(o.alone()) })
		}
		offers[0].settle(offers[0].alone())
		sending.Wait()
	}
}

func (g *gatherer) add(o *offer) (wasIdle bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	wasIdle, g.busy, g.waiting = !g.busy, true, append(g.waiting, o)
	return wasIdle
}

// take returns those who wait. If nobody does, the gatherer is idle again.
func (g *gatherer) take() []*offer {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.busy = len(g.waiting) > 0
	return g.join(nil)
}

// topUp adds to offers those who have come since.
func (g *gatherer) topUp(offers []*offer) []*offer {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.join(offers)
}

func (g *gatherer) join(offers []*offer) []*offer {
	n := min(len(g.waiting), largestBatch-len(offers))
	offers, g.waiting = append(offers, g.waiting[:n]...), g.waiting[n:]
	return offers
}
