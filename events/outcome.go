package events

import (
	"slices"
	"time"
)

// An Outcome is what a game has come to so far. Whatever builds on games, such
// as statistics, reads this and not their records. It is never changed, but
// replaced. Each game's own type has its detail, such as frames or rounds.
// A snapshot saves it with encoding/gob, so all its fields are exported.
type Outcome interface {
	// Settled reports whether the game is over, and its places stand unless it is corrected.
	Settled() bool
	// Placings are those who took part, the best first.
	Placings() []Placing
}

// A Placing is how one side did.
type Placing struct {
	// Entry is the side's number in its game: a bowler's entry, or a seat.
	Entry int
	// Players is empty for a guest or the computer, and has several for a team that plays as one.
	Players []PlayerID
	// Score is pins, pairs or rounds won. Those who did equally well share a Place: 1, 1, 3.
	Score, Place int
}

// PlaceByScore sorts placings, the highest score first, and gives them their places.
func PlaceByScore(placings []Placing) []Placing {
	slices.SortStableFunc(placings, func(a, b Placing) int { return b.Score - a.Score })
	for i := range placings {
		if placings[i].Place = i + 1; i > 0 && placings[i].Score == placings[i-1].Score {
			placings[i].Place = placings[i-1].Place
		}
	}
	return placings
}

// An OutcomeChange says that a subject's outcome is now another, which replaces
// the one before. Before is nil if it had none, and Now is nil if it is withdrawn.
type OutcomeChange struct {
	Subject     Subject
	At          time.Time
	Before, Now Outcome
}

// Hosted is a Game with what a site's read side asks of it. Each method is given
// its own last result, or nil, so that it can reuse what has not changed since.
type Hosted[S Game] interface {
	Game
	// Copy returns a state for reading, which no later record changes.
	Copy(earlier S) S
	// Outcome returns nil if there is none, and the earlier one itself if that still holds.
	Outcome(earlier Outcome) Outcome
}
