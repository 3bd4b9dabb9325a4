package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// InvitedSeat is the seat, and so the grant, that an invitation is for.
const InvitedSeat = 2

// Join takes the second seat.
type Join struct {
	// Person is zero for a guest.
	Person events.Person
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
	return events.Decision{Event: SeatTaken{Seat: InvitedSeat, Person: cmd.Person}, By: by}, nil
}

// SeatTaken gives the second seat to the record's browser.
type SeatTaken struct {
	Seat   int           `json:"seat"`
	Person events.Person `json:"person,omitzero"`
}

// Type is the stored name.
func (SeatTaken) Type() string { return "rpsls.seat-taken" }

func (e SeatTaken) command() command { return Join{Person: e.Person} }

func (e SeatTaken) apply(m *Match, r events.Record) error {
	if e.Seat < 1 || e.Seat > len(m.Seats) {
		return fmt.Errorf("there is no seat %d", e.Seat)
	}
	m.Seats[e.Seat-1] = events.Seat{Person: e.Person, Browser: r.By.Browser}
	m.introduce(e.Person)
	return nil
}
