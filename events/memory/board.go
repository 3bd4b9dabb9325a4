package memory

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Board is one deck on the table. Cards are numbered from 1.
//
// Its deck is not exported: Faces is all that can be learned of it.
type Board struct {
	Number int
	// Turn is the seat that flips next.
	Turn int
	// Found are the pairs in the order in which they were matched.
	Found []Pair
	// Last is what was last done on this board.
	Last Step

	deck  Deck
	cards []card
	// up is the unmatched cards of the latest move. Two are a miss, which stays
	// here after its delay is over, because no record marks that moment.
	up []int
	// moved is the clock's reading at the latest second card.
	moved time.Duration
	moves [MaxPlayers]int
	// pauses counts those since the first flip.
	pauses  int
	doubted bool
	delay   time.Duration
	clock   clock
	trail   events.Trail
}

type card struct {
	// leaves is the clock's reading when the matched card leaves the table, or 0 if it is unmatched.
	leaves time.Duration
	// pressed is when a press last turned the card, in Unix milliseconds, and by is whose it was.
	pressed int64
	by      int
}

// A Pair is a match, and the seat that made it.
type Pair struct {
	Animal Animal
	Seat   int
}

// A Side is how a card lies.
type Side string

// The sides, in the order in which a card goes through them.
const (
	Down Side = "down"
	Up   Side = "up"
	// Missed is one of two cards that are up and differ.
	Missed Side = "missed"
	// Matched is one of a pair that still shows.
	Matched Side = "matched"
	Gone    Side = "gone"
)

// A Face is what anyone at the table can know of a card. One that is Down has no Animal.
type Face struct {
	Side   Side
	Animal Animal
}

// Faces is the board as it looks at a time.
func (b *Board) Faces(now time.Time) []Face {
	faces := make([]Face, len(b.cards))
	for i := range faces {
		if faces[i].Side = b.side(i+1, now); faces[i].Side != Down {
			faces[i].Animal = b.deck[i]
		}
	}
	return faces
}

func (b *Board) side(number int, now time.Time) Side {
	switch leaves := b.cards[number-1].leaves; {
	case leaves != 0 && (b.Paused() || b.clock.read(now) >= leaves):
		return Gone
	case leaves != 0:
		return Matched
	case b.Paused() || !slices.Contains(b.up, number):
		return Down
	case len(b.up) == 1:
		return Up
	case b.Missing(now):
		return Missed
	}
	return Down
}

// Missing reports whether a miss has yet to turn back.
func (b *Board) Missing(now time.Time) bool {
	return len(b.up) == 2 && b.clock.read(now) < b.moved+b.delay
}

// Changes is when the board will next look different by itself, or zero if it won't.
func (b *Board) Changes(now time.Time) time.Time {
	var due []time.Duration
	if b.Missing(now) {
		due = append(due, b.moved+b.delay)
	}
	reading := b.clock.read(now)
	for _, c := range b.cards {
		if c.leaves > reading {
			due = append(due, c.leaves)
		}
	}
	if len(due) == 0 || b.Paused() {
		return time.Time{}
	}
	return now.Add(slices.Min(due) - reading)
}

// TakesFlip reports whether the seat whose turn it is may turn a card up now.
func (b *Board) TakesFlip(now time.Time) bool { return !b.Paused() && !b.Missing(now) }

// Begun reports whether a card has been turned.
func (b *Board) Begun() bool { return b.clock.begun }

// Paused reports whether the board is paused, as that of an abandoned game is for good.
func (b *Board) Paused() bool { return b.clock.paused }

// Cleared reports whether every pair has been found.
func (b *Board) Cleared() bool { return 2*len(b.Found) >= len(b.deck) }

// Ticking reports whether the board's time is growing.
func (b *Board) Ticking() bool { return b.Begun() && !b.Paused() && !b.Cleared() }

// Time runs from the first flip to the last match, less the pauses.
func (b *Board) Time(now time.Time) time.Duration {
	if b.Cleared() {
		return b.moved
	}
	return b.clock.read(now)
}

// Moves is how many moves a seat has made here: two cards, or a lone one turned back.
func (b *Board) Moves(seat int) int { return b.moves[seat-1] }

// Pairs is how many pairs a seat has found here.
func (b *Board) Pairs(seat int) (pairs int) {
	for _, pair := range b.Found {
		if pair.Seat == seat {
			pairs++
		}
	}
	return pairs
}
