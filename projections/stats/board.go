package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// boardSize is the most entries that a board holds.
const boardSize = 100

// A LeaderboardRow is a figure, with whose it is and where it came from.
type LeaderboardRow struct {
	// Place is shared by equal values: 1, 1, 3.
	Place  int
	Player events.PlayerID
	// Value is pins, milliseconds, a count, or tenths of an average or a percentage.
	Value int
	// Of is the games or rounds behind an average or a rate, or the pairs behind a time.
	Of int
	// Game and Day are set where one game or series made the figure, and Lane if it was bowled.
	Game club.GameRef
	Day  Day
	Lane int

	order int
}

// A Leaderboard is rows, the best first. Those who read it share it, and must not change it.
type Leaderboard []LeaderboardRow

// Top is the entries down to a place, with all who share it.
func (b Leaderboard) Top(places int) Leaderboard {
	if end := slices.IndexFunc(b, func(e LeaderboardRow) bool { return e.Place > places }); end >= 0 {
		return b[:end]
	}
	return b
}

// Of two equal values, the one that was set first is listed first.
func highest(a, b LeaderboardRow) int { return cmp.Or(b.Value-a.Value, earliest(a, b)) }
func lowest(a, b LeaderboardRow) int  { return cmp.Or(a.Value-b.Value, earliest(a, b)) }

func earliest(a, b LeaderboardRow) int {
	return cmp.Or(cmp.Compare(a.Day, b.Day), a.order-b.order, a.Game.Game-b.Game.Game, cmp.Compare(a.Player, b.Player))
}

// exists tells a game or series from the zero LeaderboardRow, which is none.
func (e LeaderboardRow) exists() bool { return e.Game.Subject != "" }

// keepBest replaces a game or series with a better one.
func (e *LeaderboardRow) keepBest(other LeaderboardRow, better func(a, b LeaderboardRow) int) {
	if !e.exists() || better(other, *e) < 0 {
		*e = other
	}
}

// keepFirst puts an item in its place in a sorted list, which keeps only so many.
func keepFirst[T any](list []T, item T, order func(a, b T) int, kept int) []T {
	at, _ := slices.BinarySearchFunc(list, item, order)
	if at == kept {
		return list
	}
	return slices.Insert(list[:min(len(list), kept-1)], at, item)
}

// rankedAtOnce is how many players are ranked before other questions get a turn, such as those of a game being played.
const rankedAtOnce = 4

// Boards ranks the players.
func (l *Ledger) Boards(span Span) Boards {
	for _, g := range l.games {
		for more := true; more; {
			unlock := l.lock()
			more = g.rank(span, l.rulings, rankedAtOnce)
			unlock()
		}
	}
	defer l.lock()()
	return l.boards(span)
}
