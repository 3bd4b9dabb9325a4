package stats

import (
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
)

// Record counts meetings.
//
// Deprecated: Use WinLoss.
type Record = WinLoss

// Board is a leaderboard.
//
// Deprecated: Use Leaderboard.
type Board = Leaderboard

// Entry is a row of one.
//
// Deprecated: Use LeaderboardRow.
type Entry = LeaderboardRow

// Bowl takes in a competition as it stands after a record.
//
// Deprecated: Use Take.
func (l *Ledger) Bowl(subject events.Subject, c *bowling.Competition) {
	l.takeAs(bowling.Kind, events.OutcomeChange{Subject: subject, Now: c.Outcome(nil)})
}

// Flip takes in a game as it stands after a record.
//
// Deprecated: Use Take.
func (l *Ledger) Flip(subject events.Subject, g *memory.Game, at time.Time) {
	l.takeAs(memory.Kind, events.OutcomeChange{Subject: subject, At: at, Now: g.Outcome(nil)})
}

// Throw counts a round once both of its throws are known.
//
// Deprecated: Use Take.
func (l *Ledger) Throw(subject events.Subject, m *rpsls.Match, played rpsls.Round) {
	l.takeAs(rpsls.Kind, events.OutcomeChange{Subject: subject, Now: &rpsls.MatchOutcome{Terms: m.Terms, Seats: m.Copy(nil).Seats, Rounds: []rpsls.Round{played}}})
}
