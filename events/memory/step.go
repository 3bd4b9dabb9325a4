package memory

import "github.com/scorehall/scorehall/events"

// A Deed is the sort of thing that a record did.
type Deed int

// The deeds.
const (
	Dealt Deed = iota
	Joined
	// Opened is the first card of a move. The second either Matches or Misses.
	Opened
	Matches
	Misses
	TurnedBack
	Paused
	Resumed
	Abandoned
	RematchCalled
	// Claimed is done by the winner of a race, or by the loser who concedes it.
	Claimed
	// Doubted is the server's, and is put down to the player whose press came next.
	Doubted
)

// A Step is what a record did, as everyone at the table saw it.
type Step struct {
	Deed Deed
	// Seat is who did it.
	Seat int
	// Card is the one that was pressed, and Animal what a flip showed.
	Card   int
	Animal Animal
}

// note keeps what a record did on a board.
func (g *Game) note(b *Board, r events.Record, step Step) {
	g.Last, b.Last = step, step
	g.trail = append(g.trail, r.N)
	if g.SideBySide() {
		b.trail = append(b.trail, r.N)
	}
}

// seatOf is the seat of a record's actor.
func (g *Game) seatOf(by events.Actor) int {
	for i, seat := range g.Seats {
		if seat.Person.Player == by.Player {
			return i + 1
		}
	}
	return 1
}
