package projections

import "sync"

// A Source is something that a page is drawn from: a subject, or a projection.
type Source interface {
	// Version goes up with each change, once everything that follows from it has been folded.
	Version() int
	// Changed is closed at the next change. Take it before the version, or a change between the two is missed.
	Changed() <-chan struct{}
}

// A signal is a Source that wakes everyone who waits for a change, without ever waiting for them.
type signal struct {
	mu      sync.Mutex
	version int
	changed chan struct{}
}

func (s *signal) Version() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.version
}

func (s *signal) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

func (s *signal) notify() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.version++
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}
