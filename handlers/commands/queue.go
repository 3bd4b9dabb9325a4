package commands

import (
	"context"
	"sync"

	"github.com/scorehall/scorehall/events"
)

// queues lets one command at a time work on a subject. The log would refuse
// the losers of a race anyway; queueing only saves them from deciding twice.
type queues struct {
	mu     sync.Mutex
	active map[events.Subject]*queue
}

type queue struct {
	turn    chan struct{}
	members int
}

// enter waits for the subject's turn. The caller must then call leave.
func (qs *queues) enter(ctx context.Context, subject events.Subject) (leave func(), err error) {
	q := qs.join(subject)
	select {
	case q.turn <- struct{}{}:
		return func() {
			<-q.turn
			qs.part(subject, q)
		}, nil
	case <-ctx.Done():
		qs.part(subject, q)
		return nil, ctx.Err()
	}
}

func (qs *queues) join(subject events.Subject) *queue {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	if qs.active == nil {
		qs.active = map[events.Subject]*queue{}
	}
	q := qs.active[subject]
	if q == nil {
		q = &queue{turn: make(chan struct{}, 1)}
		qs.active[subject] = q
	}
	q.members++
	return q
}

func (qs *queues) part(subject events.Subject, q *queue) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	if q.members--; q.members == 0 {
		delete(qs.active, subject)
	}
}
