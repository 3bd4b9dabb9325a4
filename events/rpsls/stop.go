package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Stop ends a match. An open-ended one goes to whoever leads, and one that was
// to a number of wins is abandoned. Either way its rounds count.
type Stop struct{}

// Decide lets either player stop, and yields no event if one has already.
func (Stop) Decide(m *Match, from events.Caller) (events.Decision, error) {
	seat := m.Seats.First(from.Browser)
	by, err := m.Seats.Actor(from, seat)
	switch {
	case err != nil || m.Stopped:
		return events.Decision{}, err
	case m.Fixture != nil:
		return Close{}.Decide(m, from)
	case !m.Running():
		return events.Decision{}, events.Invalidf("The match is over already.")
	}
	return events.Decision{Event: Stopped{Seat: seat}, By: by}, nil
}

// Stopped closes the match, and reveals any throw that was waiting.
type Stopped struct {
	Seat int `json:"seat"`
}

// Type is the stored name.
func (Stopped) Type() string { return "rpsls.stopped" }

func (Stopped) command() command { return Stop{} }

func (e Stopped) apply(m *Match, r events.Record) error {
	if e.Seat < 1 || e.Seat > len(m.Seats) {
		return fmt.Errorf("there is no seat %d", e.Seat)
	}
	m.stop(r)
	return nil
}

func (m *Match) stop(r events.Record) {
	m.Stopped = true
	for i := range m.trails {
		m.trails[i] = append(m.trails[i], r.N)
	}
}
