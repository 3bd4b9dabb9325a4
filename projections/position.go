package projections

import (
	"sync"
	"sync/atomic"

	"github.com/scorehall/scorehall/events/store"
)

// A position goes through the log one record at a time, and at each wakes only
// those who wait for that one.
type position struct {
	seq atomic.Uint64

	mu      sync.Mutex
	awaited map[store.Seq]chan struct{}
}

func (p *position) get() store.Seq { return store.Seq(p.seq.Load()) }

// reaching is closed once the position is at seq or past it.
func (p *position) reaching(seq store.Seq) <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	if reached, awaited := p.awaited[seq]; awaited {
		return reached
	}
	reached := make(chan struct{})
	switch {
	case p.get() >= seq:
		close(reached)
	case p.awaited == nil:
		p.awaited = map[store.Seq]chan struct{}{seq: reached}
	default:
		p.awaited[seq] = reached
	}
	return reached
}

func (p *position) advance(to store.Seq) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seq.Store(uint64(to))
	if reached, awaited := p.awaited[to]; awaited {
		close(reached)
		delete(p.awaited, to)
	}
}
