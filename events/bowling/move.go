package bowling

import (
	"github.com/scorehall/scorehall/events"
)

// Move takes a bowler and their games to another lane, or to another place in
// the order. A bowler and their substitutes share a place, and move together.
type Move struct {
	Entry int `json:"entry"`
	Lane  int `json:"lane"`
	// Position counts places from 1. In a command, 0 is the last.
	Position int `json:"position"`
}

// Decide yields no event when they are there already.
func (cmd Move) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	e, by, err := c.judgedEntry(cmd.Entry, from)
	if err != nil {
		return events.Decision{}, err
	}
	lane, err := c.Lane(cmd.Lane)
	if err != nil {
		return events.Decision{}, err
	}
	order := lane.order()
	last := len(order)
	if lane.Number != e.Lane {
		if refusal := c.roster().checkRoom(lane.Number); refusal != nil {
			return events.Decision{}, refusal
		}
		last++
	}
	moved := Moved{Entry: e.Number, Lane: lane.Number, Position: cmd.Position}
	if cmd.Position < 1 || cmd.Position > last {
		moved.Position = last
	}
	if order.positionOf(e) == moved.Position {
		return events.Decision{}, nil
	}
	return events.Decision{Event: moved, By: by}, nil
}

// Moved changes two lanes' sheets, or one's order.
type Moved Move

// Type is the stored name.
func (Moved) Type() string { return "bowling.bowler-moved" }

func (e Moved) command() command { return Move(e) }

func (e Moved) apply(c *Competition, r events.Record) error {
	entry, err := c.Entry(e.Entry)
	if err != nil {
		return err
	}
	to, err := c.Lane(e.Lane)
	if err != nil {
		return err
	}
	from := c.laneOf(entry)
	to.putPlace(from.takePlace(entry), e.Position)
	from.touch(r)
	to.touch(r)
	return nil
}
