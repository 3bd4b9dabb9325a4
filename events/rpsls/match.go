package rpsls

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Match is two sides throwing round after round. Side 1 is the seat of
// whoever started it. Side 2 is the second seat, or the computer.
type Match struct {
	Terms
	// Seats has one seat against the computer, and two against a person.
	Seats events.Seats
	// Rounds are the rounds that both sides have thrown in, oldest first.
	Rounds []Round
	// Stopped says that the match was ended before anyone had won it.
	Stopped bool
	// ClosedBy is who ended it, if they had no seat.
	ClosedBy events.Actor
	// Next is the id of the same players' next match.
	Next string
	// Fixture is set in a tournament's match.
	Fixture *events.Fixture

	tallies [2]Tally
	people  []events.Person
	// trails holds, for each seat, the records that changed what it may throw in.
	trails [2]events.Trail
	// waiting is the first throw of the next round, and opened is that of the last.
	waiting, opened secret
}

// A secret is a throw that has not been answered yet. Nothing exported gives it away.
type secret struct {
	// n is the record that holds it, or 0 if there is no such throw.
	n, side int
	Seal
	commitment string
}

// A Round is both sides' throws.
type Round struct {
	// Throws has side 1's first.
	Throws [2]Throw
	// At is when the second of them was made.
	At time.Time
}

// From is the round as one side saw it.
func (r Round) From(side int) (own, other Throw) { return r.Throws[side-1], r.Throws[2-side] }

// Other is the side that a side plays against.
func Other(side int) int { return 3 - side }

// New returns a match with no records.
func New() *Match { return &Match{} }

// Copy shares the lists that only ever grow.
func (m *Match) Copy(*Match) *Match {
	next := *m
	next.Seats = slices.Clone(m.Seats)
	return &next
}

// Tally is how the match has gone for a side.
func (m *Match) Tally(side int) Tally { return m.tallies[side-1] }

// Running reports whether there are rounds still to play.
func (m *Match) Running() bool {
	return !m.Stopped && (m.FirstTo == 0 || max(m.tallies[0].Wins, m.tallies[1].Wins) < m.FirstTo)
}

// Abandoned reports whether the match was stopped short of its number of wins.
func (m *Match) Abandoned() bool { return m.Stopped && m.FirstTo != 0 }

// Leader is the side with more wins, or 0 if they are level.
func (m *Match) Leader() int {
	switch lead := m.tallies[0].Wins - m.tallies[1].Wins; {
	case lead > 0:
		return 1
	case lead < 0:
		return 2
	default:
		return 0
	}
}

// Winner is the side that won, or 0 if the match is running, drawn or abandoned.
func (m *Match) Winner() int {
	if m.Running() || m.Abandoned() {
		return 0
	}
	return m.Leader()
}

// Shared reports whether two people play on one device.
func (m *Match) Shared() bool {
	return len(m.Seats) == 2 && m.Seats.Holds(m.Seats[0].Browser, 2)
}

// Chosen is the side that has thrown in the next round, or 0 if neither has.
func (m *Match) Chosen() int { return m.waiting.side }

// Seen is the record that a seat's form has seen.
func (m *Match) Seen(seat int) int { return m.trails[seat-1].Last() }

// People lists the players who have names.
func (m *Match) People() []events.Person { return m.people }

// Public stops before a throw that has not been answered, until the match is stopped.
func (m *Match) Public(n int) (int, error) {
	if m.waiting.n != 0 && !m.Stopped {
		return min(n, m.waiting.n-1), nil
	}
	return n, nil
}

// Unanswered is the throw that was waiting when the match was stopped, if one was.
// Only the computer's has a salt.
func (m *Match) Unanswered() (Seal, bool) {
	if !m.Stopped || m.waiting.n == 0 {
		return Seal{}, false
	}
	return m.waiting.Seal, true
}

// checkInPlay refuses a throw when there is no round for it.
func (m *Match) checkInPlay() error {
	switch {
	case !m.Running():
		return events.Invalidf("The match is over. Start a new one to play on.")
	case !m.Seats.Full():
		return events.Invalidf("Your opponent has not joined yet. Send them the invitation.")
	}
	return nil
}
