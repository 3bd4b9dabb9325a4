package web

import (
	"sync"
	"time"

	"github.com/scorehall/scorehall/events"
)

// rooms shares frames between the streams that watch one game, so a change is
// drawn once for each audience however many are watching.
type rooms[A comparable] struct {
	mu   sync.Mutex
	open map[events.Subject]*room[A]
}

type room[A comparable] struct {
	// watchers is guarded by the lock of rooms.
	watchers int

	mu     sync.Mutex
	frames map[A]*Frame
	// revision is the club's, whose names the frames show.
	revision int
}

func (rs *rooms[A]) enter(subject events.Subject) (r *room[A], leave func()) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.open == nil {
		rs.open = map[events.Subject]*room[A]{}
	}
	if r = rs.open[subject]; r == nil {
		r = &room[A]{frames: map[A]*Frame{}}
		rs.open[subject] = r
	}
	r.watchers++
	return r, func() {
		rs.mu.Lock()
		defer rs.mu.Unlock()
		if r.watchers--; r.watchers == 0 {
			delete(rs.open, subject)
		}
	}
}

// frame returns the audience's frame for record n, drawing it only if it must.
func (r *room[A]) frame(audience A, n, revision int, now time.Time, draw func() (*Frame, error)) (*Frame, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if revision > r.revision {
		r.revision = revision
		clear(r.frames)
	}
	if f := r.frames[audience]; f != nil && f.version.N == n && (f.redraw.IsZero() || now.Before(f.redraw)) {
		return f, nil
	}
	f, err := draw()
	if err == nil {
		r.frames[audience] = f
	}
	return f, err
}
