package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Move takes a bowler and their games to another lane, or to another place in the order.
type Move struct {
	Entry int `json:"entry"`
	Lane  int `json:"lane"`
	// Position counts from 1. 0 is the last place.
	Position int `json:"position"`
}

// Decide yields no event when they are there already.
func (cmd Move) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	e, by, err := c.judging(cmd.Entry, from)
	if err != nil {
		return events.Decision{}, err
	}
	lane, err := c.Lane(cmd.Lane)
	if err != nil {
		return events.Decision{}, err
	}
	places := len(lane.Entries)
	if lane.Number != e.Lane {
		if refusal := c.roster().checkRoom(lane.Number); refusal != nil {
			return events.Decision{}, refusal
		}
		places++
	}
	moved := Moved{Entry: e.Number, Lane: lane.Number, Position: cmd.Position}
	if cmd.Position < 1 || cmd.Position > places {
		moved.Position = places
	}
	if slices.Index(lane.Entries, e) == moved.Position-1 {
		return events.Decision{}, nil
	}
	return events.Decision{Event: moved, By: by}, nil
}

// Moved changes two lanes' sheets, or one's order.
type Moved Move

// Type is the stored name.
func (Moved) Type() string { return "bowling.moved" }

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
	from.remove(entry)
	from.touch(r)
	entry.Lane = to.Number
	to.place(entry, e.Position)
	to.touch(r)
	return nil
}
