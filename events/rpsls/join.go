package rpsls

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

// InvitedSeat is the seat, and so the grant, that an invitation is for.
const InvitedSeat = 2

// Join takes the second seat.
type Join struct {
	// Person is zero for a guest.
	Person events.Person `json:"person,omitzero"`
}

// Decide yields no event when this browser has joined already.
func (cmd Join) Decide(m *Match, from events.Caller) (events.Decision, error) {
	if m.Seats.Holds(from.Browser, InvitedSeat) {
		return events.Decision{}, nil
	}
	by, err := m.Seats.Admit(from, InvitedSeat, cmd.Person)
	switch {
	case err != nil:
		return events.Decision{}, err
	case !m.Running():
		return events.Decision{}, events.Refuse(events.NotAllowed, "This match was ended before anyone joined it.")
	}
	return events.Decision{Event: Joined(cmd), By: by}, nil
}

// Joined gives the second seat to the record's browser.
type Joined Join

// Type is the stored name.
func (Joined) Type() string { return "rpsls.joined" }

func (e Joined) command() command { return Join(e) }

func (e Joined) apply(m *Match, r events.Record) error {
	if m.Computer() {
		return errors.New("a match against the computer has no seat to join")
	}
	m.Seats[InvitedSeat-1] = events.Seat{Person: e.Person, Browser: r.By.Browser}
	m.introduce(e.Person)
	return nil
}
