package rpsls

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Play makes a throw.
type Play struct {
	// Seat may be 0, for the caller's own. On a shared device that is whoever is next.
	Seat  int
	Throw Throw
}

// SeatOf is the seat that a browser throws from now, or 0 if it only watches.
// On a shared device, seat 1 throws first in every round.
func (m *Match) SeatOf(browser events.Browser) int {
	seat := m.Seats.First(browser)
	if seat != 0 && m.Shared() && m.Chosen() == seat {
		return Other(seat)
	}
	return seat
}

// By fills in the seat, if the form named none.
func (cmd Play) By(m *Match, browser events.Browser) Play {
	if cmd.Seat == 0 {
		cmd.Seat = m.SeatOf(browser)
	}
	return cmd
}

// Decide takes one throw from each seat in a round, and none before the computer's.
func (cmd Play) Decide(m *Match, from events.Caller) (events.Decision, error) {
	seat := cmd.By(m, from.Browser).Seat
	by, err := m.Seats.Actor(from, seat)
	if err == nil {
		err = m.checkInPlay()
	}
	switch {
	case err != nil:
	case cmd.Throw == 0:
		err = events.Invalidf("Choose rock, paper, scissors, lizard or spock.").In("throw")
	case m.Chosen() == seat:
		err = events.Invalidf("You have already thrown in this round, and a throw is final.")
	case seat != m.SeatOf(from.Browser):
		err = events.Invalidf("The other player throws first. Pass the device to them.")
	case m.CommitDue():
		err = events.Refuse(events.Stale, "The computer had not sealed its throw yet, so yours was not entered. Throw again.")
	}
	if err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: Thrown{Round: len(m.Rounds) + 1, Seat: seat, Throw: cmd.Throw, Commitment: m.Commitment()}, By: by}, nil
}

// Overtaken looks at the seat's own round, so an opponent's throw never makes a form stale.
func (cmd Play) Overtaken(m *Match, seen int) int {
	if cmd.Seat < 1 || cmd.Seat > len(m.Seats) {
		return 0
	}
	return m.trails[cmd.Seat-1].After(seen)
}

// Made reports whether the record is this throw. On a shared device any throw
// counts as the one that is still secret, or the second player could find it
// by sending the first player's form five times.
func (cmd Play) Made(m *Match, r events.Record) bool {
	e, thrown := events.Holds[Thrown](r)
	return thrown && e.Seat == cmd.Seat && (e.Throw == cmd.Throw || m.Shared() && r.N == m.waiting.n)
}

// Thrown is a person's throw. The first of a round is a secret until the second.
// Its record's id, which can't be guessed, keeps it from being worked out from any hash.
type Thrown struct {
	Round int   `json:"round"`
	Seat  int   `json:"seat"`
	Throw Throw `json:"throw"`
	// Commitment is the computer's, which this throw answers.
	Commitment string `json:"commitment,omitempty"`
}

// Type is the stored name.
func (Thrown) Type() string { return "rpsls.thrown" }

func (e Thrown) command() command { return Play{Seat: e.Seat, Throw: e.Throw} }

func (e Thrown) apply(m *Match, r events.Record) error {
	if e.Seat < 1 || e.Seat > len(m.Seats) || e.Throw == 0 {
		return fmt.Errorf("seat %d can't throw %q", e.Seat, e.Throw.Word())
	}
	m.trails[e.Seat-1] = append(m.trails[e.Seat-1], r.N)
	if m.waiting.side != Other(e.Seat) {
		m.waiting = secret{n: r.N, side: e.Seat, Seal: Seal{Throw: e.Throw}}
		return nil
	}
	round := Round{At: r.At}
	round.Throws[e.Seat-1], round.Throws[m.waiting.side-1] = e.Throw, m.waiting.Throw
	m.Rounds = append(m.Rounds, round)
	m.tallies[0].Add(round.From(1))
	m.tallies[1].Add(round.From(2))
	m.opened, m.waiting = m.waiting, secret{}
	return nil
}

// Settled is the round that a record completed, given the match just after it.
func (m *Match) Settled(r events.Record) (Round, bool) {
	if r.Type != (Thrown{}).Type() || m.waiting.n != 0 {
		return Round{}, false
	}
	return m.Rounds[len(m.Rounds)-1], true
}
