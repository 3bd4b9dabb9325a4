package memory

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// cardFlipped turns a card face up. What it shows, and whether it matches, follow from the deck.
type cardFlipped Spot

func (cardFlipped) Type() string { return "memory.card-flipped" }

func (e cardFlipped) command() command { return Press{Spot: Spot(e), audited: true} }

func (e cardFlipped) apply(g *Game, r events.Record) error {
	b, err := g.press(Spot(e), r)
	if err != nil {
		return err
	}
	b.clock.begin(r.At)
	if len(b.up) == 2 {
		b.up = nil
	}
	b.up = append(b.up, e.Card)
	step := Step{Deed: Opened, Seat: b.Turn, Card: e.Card, Animal: b.deck[e.Card-1]}
	if len(b.up) == 2 {
		b.moved = b.clock.read(r.At)
		b.moves[b.Turn-1]++
		step.Deed = g.compare(b)
	}
	g.note(b, r, step)
	return nil
}

// compare settles a move. A match scores a pair and keeps the turn, and a miss passes it on.
func (g *Game) compare(b *Board) Deed {
	first, second := b.up[0]-1, b.up[1]-1
	if b.deck[first] != b.deck[second] {
		if g.Mode == Turns {
			b.Turn = b.Turn%len(g.Seats) + 1
		}
		return Misses
	}
	b.cards[first].leaves, b.cards[second].leaves = b.moved+b.delay, b.moved+b.delay
	b.Found, b.up = append(b.Found, Pair{Animal: b.deck[first], Seat: b.Turn}), nil
	return Matches
}

// cardTurnedBack puts a card face down again before its time, with its partner after a miss.
type cardTurnedBack Spot

func (cardTurnedBack) Type() string { return "memory.card-turned-back" }

func (e cardTurnedBack) command() command { return Press{Spot: Spot(e), audited: true} }

func (e cardTurnedBack) apply(g *Game, r events.Record) error {
	b, err := g.press(Spot(e), r)
	if err != nil {
		return err
	}
	// Without this, peeking at one card after another would cost no moves.
	if len(b.up) == 1 {
		b.moves[b.Turn-1]++
	}
	b.up = nil
	g.note(b, r, Step{Deed: TurnedBack, Seat: b.Turn, Card: e.Card})
	return nil
}

// press notes when a card was turned, and returns its board.
func (g *Game) press(spot Spot, r events.Record) (*Board, error) {
	b, err := g.board(spot.Board)
	if err != nil {
		return nil, err
	}
	if spot.Card < 1 || spot.Card > len(b.cards) {
		return nil, fmt.Errorf("there is no card %d", spot.Card)
	}
	c := &b.cards[spot.Card-1]
	c.pressed, c.by = r.At.UnixMilli(), b.Turn
	return b, nil
}
