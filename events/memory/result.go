package memory

import (
	"cmp"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// MaxPauses is how often a board may be paused after its first flip and still
// be ranked. A pause is time to think that the clock does not count.
const MaxPauses = 3

// PausesLeft is how many more pauses leave the board ranked. It is negative once there were too many.
func (b *Board) PausesLeft() int { return MaxPauses - b.pauses }

// Rankable reports whether nothing so far keeps the board's time off the best times.
func (b *Board) Rankable() bool { return b.PausesLeft() >= 0 && !b.Doubted() }

// A Result is how one player did.
type Result struct {
	Seat   int
	Player events.PlayerID
	// Time and Deck are those of the player's board, which in Turns is everyone's.
	Time         time.Duration
	Deck         Deck
	Moves, Pairs int
	// Place is shared by players who did equally well. It is 0 in a race that has no result.
	Place int
	// Won is false in Solo, and in a draw.
	Won bool
	// Ranked says that the time may stand among the best. In Turns it never does.
	Ranked bool
}

// Results has one result for each player, the best first. A game that is
// running or was abandoned has none.
func (g *Game) Results() []Result {
	if !g.Finished() {
		return nil
	}
	results := make([]Result, len(g.Seats))
	for i := range results {
		results[i] = g.resultOf(i + 1)
	}
	// Racers end on equal pairs unless the race was claimed, and those who take turns on equal times.
	better := func(a, b Result) int { return cmp.Or(b.Pairs-a.Pairs, cmp.Compare(a.Time, b.Time)) }
	slices.SortStableFunc(results, better)
	for i := range results {
		results[i].Place = 1 + slices.IndexFunc(results, func(r Result) bool { return better(r, results[i]) == 0 })
	}
	results[0].Won = len(results) > 1 && results[1].Place > 1
	return results
}

// resultOf has no place yet. The seat's board must be cleared or stopped.
func (g *Game) resultOf(seat int) Result {
	b := g.BoardOf(seat)
	return Result{
		Seat: seat, Player: g.Seats[seat-1].Person.Player, Time: b.Time(time.Time{}), Deck: b.deck, Moves: b.Moves(seat), Pairs: b.Pairs(seat),
		Ranked: g.Mode.Timed() && b.Cleared() && b.Rankable(),
	}
}
