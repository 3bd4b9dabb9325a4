package stats

import (
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
)

// A contest is what one board ranks: a figure, under a rule set or at a size where it has one.
type contest struct {
	figure figure
	rules  bowling.Rules
	pairs  int
}

type figure int

const (
	average figure = iota
	highGame
	highSeries
	bestTime
	anyTime
	fastestWin
	wins
	winRate
	streak
)

func (c contest) order(a, b *LeaderboardRow) int {
	if c.figure == bestTime || c.figure == anyTime || c.figure == fastestWin {
		return lowest(*a, *b)
	}
	return highest(*a, *b)
}

// A claim is a player's entry in a contest.
type claim struct {
	contest
	LeaderboardRow
}

// A ranking has every entry of a contest in order, and not only those on its
// board, because an average can fall and make room for the next.
type ranking struct {
	entries []*LeaderboardRow
	// board is nil when it has to be made again.
	board Leaderboard
}

type rankings map[contest]*ranking

func (all rankings) enter(c *claim) {
	r := all[c.contest]
	if r == nil {
		r = &ranking{}
		all[c.contest] = r
	}
	at, _ := slices.BinarySearchFunc(r.entries, &c.LeaderboardRow, c.contest.order)
	r.entries, r.board = slices.Insert(r.entries, at, &c.LeaderboardRow), nil
}

func (all rankings) withdraw(c *claim) {
	r := all[c.contest]
	at, _ := slices.BinarySearchFunc(r.entries, &c.LeaderboardRow, c.contest.order)
	if r.entries, r.board = slices.Delete(r.entries, at, at+1), nil; len(r.entries) == 0 {
		delete(all, c.contest)
	}
}

// board is the best entries of a contest, with their places.
func (all rankings) board(c contest) Leaderboard {
	r := all[c]
	if r == nil {
		return nil
	}
	if r.board == nil {
		r.board = make(Leaderboard, min(len(r.entries), boardSize))
		for i := range r.board {
			r.board[i] = *r.entries[i]
		}
		r.board.givePlaces()
	}
	return r.board
}

// givePlaces numbers rows that are in order already.
func (b Leaderboard) givePlaces() {
	for i := range b {
		if b[i].Place = i + 1; i > 0 && b[i].Value == b[i-1].Value {
			b[i].Place = b[i-1].Place
		}
	}
}
