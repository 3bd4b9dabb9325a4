package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// BoardSize is the most entries that a board holds.
const BoardSize = 100

// An Entry is a figure, with whose it is and where it came from.
type Entry struct {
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

// A Board is entries, the best first. Those who read it share it, and must not change it.
type Board []Entry

// Top is the entries down to a place, with all who share it.
func (b Board) Top(places int) Board {
	if end := slices.IndexFunc(b, func(e Entry) bool { return e.Place > places }); end >= 0 {
		return b[:end]
	}
	return b
}

// Of two equal values, the one that was set first is listed first.
func highest(a, b Entry) int { return cmp.Or(b.Value-a.Value, earliest(a, b)) }
func lowest(a, b Entry) int  { return cmp.Or(a.Value-b.Value, earliest(a, b)) }

func earliest(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Day, b.Day), a.order-b.order, cmp.Compare(a.Player, b.Player))
}

// exists tells a game or series from the zero Entry, which is none.
func (e Entry) exists() bool { return e.Game.Subject != "" }

// keepBest replaces a game or series with a better one.
func (e *Entry) keepBest(other Entry, better func(a, b Entry) int) {
	if !e.exists() || better(other, *e) < 0 {
		*e = other
	}
}

// enter puts a player's entry in its place, if that is among the first few.
func (b *Board) enter(player events.PlayerID, e Entry, better func(a, b Entry) int, kept int) {
	e.Player = player
	if len(*b) == kept && better(e, (*b)[kept-1]) > 0 {
		return
	}
	at, _ := slices.BinarySearchFunc(*b, e, better)
	board := slices.Insert(*b, at, e)
	board = board[:min(len(board), kept)]
	for i := at; i < len(board); i++ {
		if board[i].Place = i + 1; i > 0 && board[i].Value == board[i-1].Value {
			board[i].Place = board[i-1].Place
		}
	}
	*b = board
}

// Boards are all the leaderboards of a span.
type Boards struct {
	Bowling BowlingBoards
	Memory  MemoryBoards
	RPSLS   RPSLSBoards
}

// Boards ranks the players.
func (l *Ledger) Boards(span Span) Boards {
	l.mu.Lock()
	defer l.mu.Unlock()
	return Boards{Bowling: l.bowling.boards(span, l.rulings), Memory: l.memory.boards(span, l.rulings), RPSLS: l.rpsls.boards(span, l.rulings)}
}
