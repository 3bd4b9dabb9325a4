package stats

import (
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

// A Recaller is a player's Memory.
type Recaller struct {
	// Games counts every finished game, and Wins has a chance for each that was against others.
	Games int
	Wins  Rate
	// Sizes are those at which they have a time, the smallest first.
	Sizes []Size
}

// A Size is the boards of so many pairs that a player cleared by themselves.
type Size struct {
	Pairs int
	Best  Entry
	// Moves is what the boards took, and Perfect what the same deals take with perfect recall.
	Moves, Perfect int
	// Trend has every board, oldest first.
	Trend []Clearance
}

// A Clearance is when a board was cleared, and how long it took.
type Clearance struct {
	At   time.Time
	Took time.Duration
}

func (l *Ledger) recaller(player events.PlayerID) (r Recaller) {
	sizes := map[int]Size{}
	for _, f := range l.memory.of(player, l.rulings) {
		if struck(l.rulings, f.in.ref) {
			continue
		}
		r.Games++
		if f.in.Mode != memory.Solo {
			r.Wins.count(f.Won)
		}
		if f.Ranked {
			size := sizes[f.in.Pairs]
			size.Pairs = f.in.Pairs
			size.Best.keepBest(f.entry(), lowest)
			size.Moves += f.Moves
			size.Perfect += perfectMoves(f.Deck)
			size.Trend = append(size.Trend, Clearance{At: f.in.at, Took: f.Time})
			sizes[f.in.Pairs] = size
		}
	}
	for _, pairs := range memory.Sizes() {
		if size, played := sizes[pairs]; played {
			r.Sizes = append(r.Sizes, size)
		}
	}
	return r
}

// perfectMoves is what a deal takes someone who forgets nothing: they turn
// unseen cards from left to right, and take a pair as soon as they know of one.
func perfectMoves(deck memory.Deck) (moves int) {
	seen := make(map[memory.Animal]bool, len(deck)/2)
	for i := 0; i < len(deck); i++ {
		moves++
		first := deck[i]
		if seen[first] {
			continue
		}
		i++
		second := deck[i]
		if seen[second] {
			moves++
		}
		seen[first], seen[second] = true, true
	}
	return moves
}
