package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Close is Stop for someone who has no seat. An open-ended match would otherwise
// run under a name for as long as whoever holds the seat likes.
type Close struct {
	// Seat is the one whose name the caller owns, or 0 for an organiser. Who is
	// signed in is the club's to say, so the site sets it only once it has asked.
	Seat int `json:"seat,omitempty"`
}

// Decide yields no event if the match has been ended already.
func (cmd Close) Decide(m *Match, from events.Caller) (events.Decision, error) {
	by := from.As(events.Organiser)
	switch {
	case m.Fixture != nil:
		return m.closeFixture(from)
	case m.FirstTo != 0:
		return events.Decision{}, events.Refuse(events.NotAllowed, "This match is played to a number of wins, so only the devices that play it can end it.")
	case cmd.Seat >= 1 && cmd.Seat <= len(m.Seats) && m.Seats[cmd.Seat-1].Person.Player != "":
		by = events.Actor{Role: events.Player, Browser: from.Browser, Player: m.Seats[cmd.Seat-1].Person.Player}
	case cmd.Seat != 0 || !from.Organiser:
		return events.Decision{}, events.Refuse(events.NotAllowed, "Only a player of this match, or an organiser, can end it. If it is played under your name, choose Players and then Sign in.")
	}
	if m.Stopped {
		return events.Decision{}, nil
	}
	return events.Decision{Event: Closed(cmd), By: by}, nil
}

// closeFixture lets only the host end a tournament's match, and yields no event once it is over.
func (m *Match) closeFixture(from events.Caller) (events.Decision, error) {
	by, err := m.Fixture.Judge(from)
	if err != nil || !m.Running() {
		return events.Decision{}, err
	}
	return events.Decision{Event: Closed{}, By: by}, nil
}

// Closed ends the match as Stopped does.
type Closed Close

// Type is the stored name.
func (Closed) Type() string { return "rpsls.closed" }

func (e Closed) command() command { return Close(e) }

func (e Closed) apply(m *Match, r events.Record) error {
	if e.Seat < 0 || e.Seat > len(m.Seats) {
		return fmt.Errorf("there is no seat %d", e.Seat)
	}
	if e.Seat == 0 {
		m.introduce(events.Person{Player: r.By.Player, NameHash: r.By.NameHash})
	}
	m.ClosedBy = r.By
	m.stop(r)
	return nil
}
