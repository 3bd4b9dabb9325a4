package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Start opens a match. With no players, a guest plays. Against a person, two
// players share the caller's device, and otherwise the second seat is left open.
type Start struct {
	Terms
	Players []events.Person
}

// Decide lets anyone start a match, and gives them the first seat.
func (cmd Start) Decide(m *Match, from events.Caller) (events.Decision, error) {
	if len(m.Seats) > 0 {
		return events.Decision{}, events.Invalidf("This match has already started.")
	}
	opponent, err := parseOpponent(string(cmd.Opponent))
	if err != nil {
		return events.Decision{}, err
	}
	started := Started{Terms: Terms{Opponent: opponent, FirstTo: cmd.FirstTo}, Seats: events.Seats{{Browser: from.Browser}}}
	if !started.Computer() {
		started.Seats = append(started.Seats, events.Seat{})
	}
	switch {
	case cmd.FirstTo < 0 || cmd.FirstTo > maxFirstTo:
		return events.Decision{}, events.Invalidf("A match is played to at most %d wins. Leave this empty to play without an end.", maxFirstTo).In("first_to")
	case len(cmd.Players) > len(started.Seats):
		return events.Decision{}, events.Invalidf("That is too many names. One person plays the computer, and two play each other.").In("player")
	}
	for i, person := range cmd.Players {
		started.Seats[i] = events.Seat{Person: person, Browser: from.Browser}
	}
	by, err := started.Seats.Actor(from, 1)
	return events.Decision{Event: started, By: by}, err
}

// Started is a match's first record.
type Started struct {
	Terms
	Seats events.Seats `json:"seats"`
}

// Type is the stored name.
func (Started) Type() string { return "rpsls.started" }

func (e Started) command() command {
	start := Start{Terms: e.Terms}
	for _, seat := range e.Seats {
		if seat.Browser != "" {
			start.Players = append(start.Players, seat.Person)
		}
	}
	return start
}

func (e Started) apply(m *Match, r events.Record) error {
	if n := len(e.Seats); n < 1 || n > 2 || e.Computer() != (n == 1) {
		return fmt.Errorf("a match against %q can't have %d seats", e.Opponent, n)
	}
	m.Terms, m.Seats = e.Terms, e.Seats
	for _, seat := range e.Seats {
		m.introduce(seat.Person)
	}
	m.trails = [2]events.Trail{{r.N}, {r.N}}
	return nil
}

func (m *Match) introduce(person events.Person) {
	if person.Player != "" {
		m.people = append(m.people, person)
	}
}
