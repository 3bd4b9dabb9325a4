// Package memory holds the rules of the card-matching game.
//
// The server holds the deck and the clock. A deck is in the first record and
// nowhere else, and whatever happens with time, such as a miss turning back,
// is worked out from the times of the records.
package memory

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Kind starts the subject of every game of Memory.
const Kind events.Kind = "memory"

// A Game is one deal, played to its end or abandoned.
type Game struct {
	Terms
	Seats events.Seats
	// Boards has one board for each seat in a race, and otherwise one.
	Boards    []*Board
	Abandoned bool
	// Next is the id of the game that was dealt to the same players after this one.
	Next string
	// Last is what the newest record did.
	Last Step
	// Fixture is set in a tournament's match.
	Fixture *events.Fixture

	claimed bool
	people  []events.Person
	// trail is the records that touched any board.
	trail events.Trail
}

// New returns a game that has no records.
func New() *Game { return &Game{} }

// Copy shares the lists that only ever grow.
func (g *Game) Copy(*Game) *Game {
	next := *g
	next.Seats, next.Boards = slices.Clone(g.Seats), make([]*Board, len(g.Boards))
	for i, b := range g.Boards {
		next.Boards[i] = new(*b)
		next.Boards[i].cards = slices.Clone(b.cards)
	}
	return &next
}

// Finished reports whether every board has been cleared, or the race has been claimed.
func (g *Game) Finished() bool {
	for _, b := range g.Boards {
		if !b.Cleared() {
			return g.claimed
		}
	}
	return len(g.Boards) > 0
}

// Running reports whether there is still something to play.
func (g *Game) Running() bool { return !g.Abandoned && !g.Finished() }

// People lists the players in the order in which they came.
func (g *Game) People() []events.Person { return g.people }

// Public refuses a running game, whose very first record holds the deck.
func (g *Game) Public(n int) (int, error) {
	if g.Running() {
		return 0, events.Refuse(events.NotAllowed, "This game's record would give its cards away. It can be replayed and downloaded once the game is over.")
	}
	return n, nil
}

// SideBySide reports whether this is a race on two devices, where both boards run at once.
func (g *Game) SideBySide() bool {
	return g.Mode == Race && g.Seats[0].Browser != g.Seats[1].Browser
}

// BoardOf is the board that a seat plays on.
func (g *Game) BoardOf(seat int) *Board {
	if g.Mode == Race {
		return g.Boards[seat-1]
	}
	return g.Boards[0]
}

// BoardFor is the board that a browser plays on now: its own, or on a shared
// device the first that is not cleared.
func (g *Game) BoardFor(browser events.Browser) *Board {
	if g.Mode == Race && g.Seats.Holds(browser, 2) && (g.SideBySide() || g.Boards[0].Cleared()) {
		return g.Boards[1]
	}
	return g.Boards[0]
}

func (g *Game) board(number int) (*Board, error) {
	if number < 1 || number > len(g.Boards) {
		return nil, events.Invalidf("There is no board %d in this game.", number).In("board")
	}
	return g.Boards[number-1], nil
}

// PlaysOn reports whether a seat still has a part in a board: its own, or in Turns everyone's.
func (g *Game) PlaysOn(b *Board, seat int) bool {
	return g.Running() && !b.Cleared() && (seat == b.Turn || g.Mode == Turns)
}

// player is the caller in their first seat, for what any of the players may do.
func (g *Game) player(from events.Caller) (events.Actor, error) {
	return g.Seats.Actor(from, g.Seats.First(from.Browser))
}

// playerAt returns a board, and the caller as someone who plays on it.
func (g *Game) playerAt(number int, from events.Caller) (*Board, events.Actor, error) {
	b, err := g.board(number)
	if err != nil {
		return nil, events.Actor{}, err
	}
	seat := b.Turn
	if g.Mode == Turns && !g.Seats.Holds(from.Browser, seat) {
		seat = g.Seats.First(from.Browser)
	}
	by, err := g.Seats.Actor(from, seat)
	return b, by, err
}

// checkInPlay refuses a board that nobody can play on yet, or any more.
func (g *Game) checkInPlay(b *Board) error {
	switch {
	case g.Abandoned:
		return events.Invalidf("This game was abandoned.")
	case g.claimed:
		return events.Invalidf("The race is over. It went to the faster time.")
	case !g.Seats.Full():
		return events.Invalidf("The game begins when everyone has joined.")
	case b.Cleared():
		return events.Invalidf("Every pair on this board has been found.")
	case b.Number == 2 && !g.SideBySide() && !g.Boards[0].Cleared():
		return events.Invalidf("The second board follows when the first is cleared.")
	}
	return nil
}

// overtaken is the first record after seen that touched a board. Boards that
// run side by side never make each other stale.
func (g *Game) overtaken(number, seen int) int {
	if b, err := g.board(number); err == nil && g.SideBySide() {
		return b.trail.After(seen)
	}
	return g.trail.After(seen)
}

// Seen is the record that a form for this board carries.
func (g *Game) Seen(b *Board) int {
	if g.SideBySide() {
		return b.trail.Last()
	}
	return g.trail.Last()
}
