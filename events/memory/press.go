package memory

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// doubleClick is how soon after turning a card a second press on it means nothing.
const doubleClick = 400 * time.Millisecond

// A Spot is one card of one board.
type Spot struct {
	Board int `json:"board"`
	Card  int `json:"card"`
}

// Press turns a card over: up if it is down, and back if it is up.
type Press struct {
	Spot
	// Back says that the player saw the card face up. If it has turned back by
	// itself while the press was on its way, it is not turned up again.
	Back bool

	// audited presses are never taken for a double click. How quick one is can
	// then be tuned, and old games still verify.
	audited bool
}

// Decide yields no event for the second half of a double click.
func (cmd Press) Decide(g *Game, from events.Caller) (events.Decision, error) {
	b, by, err := g.playerAt(cmd.Board, from)
	if err != nil {
		return events.Decision{}, err
	}
	if cmd.Card < 1 || cmd.Card > len(b.cards) {
		return events.Decision{}, events.Invalidf("Choose a card from 1 to %d.", len(b.cards)).In("card")
	}
	if !cmd.audited && g.justTurned(b, cmd.Card, from) {
		return events.Decision{}, nil
	}
	if err := g.checkInPlay(b); err != nil {
		return events.Decision{}, err
	}
	event, err := cmd.outcome(g, b, from)
	if event == nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: event, By: by}, nil
}

// justTurned reports whether the caller turned a card so lately that pressing it again is a double click.
func (g *Game) justTurned(b *Board, number int, from events.Caller) bool {
	c := b.cards[number-1]
	return !b.Paused() && g.Seats.Holds(from.Browser, c.by) && from.Now.Sub(time.UnixMilli(c.pressed)) < doubleClick
}

// BoardPressed is the board that a press means when it names none. In a race on
// one device, a double click on the first board's last card stays on that board.
func (g *Game) BoardPressed(card int, from events.Caller) *Board {
	if first := g.Boards[0]; first.Cleared() && card == first.Last.Card && card != 0 && g.justTurned(first, card, from) {
		return first
	}
	return g.BoardFor(from.Browser)
}

func (cmd Press) outcome(g *Game, b *Board, from events.Caller) (event events.Event, refusal error) {
	side := b.side(cmd.Card, from.Now)
	switch up := side == Up || side == Missed; {
	case b.Paused():
		refusal = events.Invalidf("The game is paused. Resume it to turn a card.")
	case side == Matched || side == Gone:
		refusal = events.Invalidf("Card %d is matched already.", cmd.Card)
	case cmd.Back && !up:
		// It is already as the player wants it.
	case up && g.Mode != Turns:
		event = cardTurnedBack(cmd.Spot)
	case b.Missing(from.Now):
		refusal = events.Invalidf("Wait for the two cards to turn back.")
	case !g.Seats.Holds(from.Browser, b.Turn):
		refusal = events.Refuse(events.NotAllowed, "It is not your turn yet.")
	case up:
		refusal = events.Invalidf("That card stays up for everyone to see. Choose a second one.")
	default:
		event = cardFlipped(cmd.Spot)
	}
	return event, refusal
}

// Overtaken is the first record after seen that touched the board.
func (cmd Press) Overtaken(g *Game, seen int) int { return g.overtaken(cmd.Board, seen) }

// Made reports whether the record is a press on the same card.
func (cmd Press) Made(_ *Game, r events.Record) bool {
	flipped, _ := events.Holds[cardFlipped](r)
	back, _ := events.Holds[cardTurnedBack](r)
	return cmd.Card != 0 && (flipped.Card == cmd.Card || back.Card == cmd.Card)
}
