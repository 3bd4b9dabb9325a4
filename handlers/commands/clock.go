package commands

import (
	"sync"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
)

// A timed game has results that depend on the time between its records.
type timed[S events.State] interface {
	// Timing reports whether time that passes now counts.
	Timing() bool
	// Doubt records that some of that time could not be measured.
	Doubt() events.Command[S]
}

// clockSkew is how far the clocks of two sites may differ without casting doubt on a time.
const clockSkew = 2 * time.Second

// An anchor ties a timed game's time to the steady clock.
type anchor struct {
	// n is the record that it holds for. The game's time was at, when the steady clock read steady.
	n          int
	at, steady time.Time
	// guessed is the record after which an unknown time has passed, or 0.
	guessed int
}

type anchors struct {
	mu sync.Mutex
	of map[events.Subject]anchor
}

// TimeIn is the time in a subject, by which its commands are decided and its pages drawn. It is never
// before the newest record. While a game is timing, it goes by the steady clock, whatever the calendar does.
func TimeIn[S events.State](s *Service, subject projections.Snapshot[S]) time.Time {
	reading, _ := readClock(s, subject)
	return subject.Chain.Stamp(reading.at)
}

// readClock gives the anchor for the subject's next record, and whether that subject needs one.
func readClock[S events.State](s *Service, subject projections.Snapshot[S]) (anchor, bool) {
	wall, chain := s.Now().Round(0), subject.Chain
	game, isTimed := events.State(subject.State).(timed[S])
	if !isTimed {
		return anchor{at: wall}, false
	}
	next := anchor{n: chain.N + 1, at: wall, steady: s.Steady()}
	s.anchors.mu.Lock()
	defer s.anchors.mu.Unlock()
	last, held := s.anchors.of[subject.Subject]
	if !held || last.n < chain.N {
		// The newest record is from before a restart, or from another site, so only the calendar can tell its age.
		if !wall.Before(chain.At) {
			return next, true
		}
		if last = (anchor{n: chain.N, at: chain.At, steady: next.steady}); chain.At.Sub(wall) > clockSkew {
			last.guessed = chain.N
		}
		s.anchors.of[subject.Subject] = last
	}
	if since := last.at.Add(next.steady.Sub(last.steady)); game.Timing() || since.After(wall) {
		next.at = since
	}
	next.guessed = last.guessed
	return next, true
}

func (a *anchors) keep(subject events.Subject, at anchor) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.of[subject] = at
}

// doubtOf is the record that must come before any other in a game that has lost track of time, if it needs one.
func doubtOf[S events.State](subject projections.Snapshot[S], reading anchor, from events.Caller) (events.Decision, bool) {
	game, isTimed := events.State(subject.State).(timed[S])
	if !isTimed || reading.guessed == 0 || reading.guessed != subject.Chain.N {
		return events.Decision{}, false
	}
	doubt, err := game.Doubt().Decide(subject.State, from)
	return doubt, err == nil && doubt.Event != nil
}
