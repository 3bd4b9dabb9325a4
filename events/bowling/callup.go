package bowling

import "github.com/scorehall/scorehall/events"

// CallUp lets a bowler go out of turn, for one frame.
type CallUp struct {
	Entry int `json:"entry"`
}

// Decide yields no event when that bowler is up already.
func (cmd CallUp) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	turn, by, err := c.turnOf(cmd.Entry, 0, from)
	if err != nil {
		return events.Decision{}, err
	}
	if up, _ := c.Up(c.laneOf(c.Entries[turn.Entry-1])); up.Entry == turn.Entry {
		return events.Decision{}, nil
	}
	return events.Decision{Event: BowlerCalledUp{Entry: turn.Entry}, By: by}, nil
}

// Overtaken looks at the bowler's lane.
func (cmd CallUp) Overtaken(c *Competition, seen int) int {
	return c.laneTouchedAfter(cmd.Entry, 0, seen)
}

// Made reports whether the record called up the same bowler.
func (cmd CallUp) Made(_ *Competition, r events.Record) bool {
	e, ok := events.Holds[BowlerCalledUp](r)
	return ok && e.Entry == cmd.Entry
}

// BowlerCalledUp gives a bowler the turn until they complete a frame.
type BowlerCalledUp CallUp

// Type is the stored name.
func (BowlerCalledUp) Type() string { return "bowling.bowler-called-up" }

func (e BowlerCalledUp) command() command { return CallUp(e) }

func (e BowlerCalledUp) apply(c *Competition, r events.Record) error {
	entry, err := c.Entry(e.Entry)
	if err != nil {
		return err
	}
	lane := c.laneOf(entry)
	turn, _ := c.Next(entry)
	lane.held = turn.Spot
	lane.touch(r)
	return nil
}
