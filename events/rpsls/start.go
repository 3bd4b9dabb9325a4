package rpsls

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// An Opponent is who plays side 2.
type Opponent string

// The opponents.
const (
	// Random makes each throw equally often.
	Random Opponent = "random"
	// Adaptive answers the player's habits.
	Adaptive Opponent = "adaptive"
	// Person is someone in a second seat.
	Person Opponent = "person"
)

// ParseOpponent reads an opponent's name. No name means Random.
func ParseOpponent(name string) (Opponent, error) {
	if name == "" {
		return Random, nil
	}
	if o := Opponent(name); slices.Contains([]Opponent{Random, Adaptive, Person}, o) {
		return o, nil
	}
	return "", events.Invalidf("There is no opponent called %.40q. Choose random, adaptive or person.", name).In("opponent")
}

// MaxFirstTo is the most wins that a match can be played to.
const MaxFirstTo = 1000

// ParseFirstTo reads a number of wins as it was typed. A blank means 0, for no end.
func ParseFirstTo(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	wins, err := strconv.Atoi(text)
	if err != nil || wins < 0 {
		return 0, events.Invalidf("The number of wins must be a whole number in digits, up to %d, and %.20q is not.", MaxFirstTo, text).In("first_to")
	}
	return wins, nil
}

// Terms are what a match is played under.
type Terms struct {
	Opponent Opponent `json:"opponent"`
	// FirstTo is the number of wins that takes the match, or 0 if it is open-ended.
	FirstTo int `json:"first_to,omitempty"`
}

// Computer reports whether the computer plays side 2.
func (t Terms) Computer() bool { return t.Opponent != Person }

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
	opponent, err := ParseOpponent(string(cmd.Opponent))
	if err != nil {
		return events.Decision{}, err
	}
	started := Started{Terms: Terms{Opponent: opponent, FirstTo: cmd.FirstTo}, Seats: events.Seats{{Browser: from.Browser}}}
	if !started.Computer() {
		started.Seats = append(started.Seats, events.Seat{})
	}
	switch {
	case cmd.FirstTo < 0 || cmd.FirstTo > MaxFirstTo:
		return events.Decision{}, events.Invalidf("A match is played to at most %d wins. Leave this empty to play without an end.", MaxFirstTo).In("first_to")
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
