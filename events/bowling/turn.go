package bowling

import "github.com/scorehall/scorehall/events"

// A Turn is a ball waiting to be bowled.
type Turn struct {
	Spot
	// Ball counts from 1 within the frame.
	Ball int
	Rack Rack
}

// Next is the entry's next ball, if they have one. A correction can reopen an
// earlier game, and the balls owed there come first.
func (c *Competition) Next(e *Entry) (Turn, bool) {
	for i := range e.Games {
		g := &e.Games[i]
		if g.over || e.Withdrawn || !e.In(i+1) {
			continue
		}
		number := c.Rules.nextFrame(g.Frames)
		f := g.Frames.Frame(number)
		return Turn{Spot: Spot{Entry: e.Number, Game: i + 1, Frame: number}, Ball: len(f) + 1, Rack: c.Rules.nextRack(f)}, true
	}
	return Turn{}, false
}

// CanBowl reports whether the entry has a ball to bowl.
func (c *Competition) CanBowl(e *Entry) bool {
	_, bowling := c.Next(e)
	return bowling && c.Open()
}

// Up is whose turn it is on a lane. Whoever is in the middle of a frame, or was
// called up, goes on. Otherwise it is whoever is furthest behind, and among
// those the first listed, so the order mends itself after anyone goes out of turn.
func (c *Competition) Up(l *Lane) (Turn, bool) {
	if !c.Open() {
		return Turn{}, false
	}
	var up Turn
	for _, e := range l.Entries {
		turn, bowling := c.Next(e)
		switch {
		case !bowling:
		case turn.Spot == l.held:
			return turn, true
		case up.Entry == 0 || turn.Before(up.Spot):
			up = turn
		}
	}
	return up, up.Entry != 0
}

// Before reports whether the frame is earlier in the series than another.
func (s Spot) Before(other Spot) bool {
	return s.Game < other.Game || s.Game == other.Game && s.Frame < other.Frame
}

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
func (cmd CallUp) Overtaken(c *Competition, seen int) int { return c.laneAfter(cmd.Entry, 0, seen) }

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

// laneFor is the lane of the entry, or with no entry the lane of that number.
func (c *Competition) laneFor(entry, lane int) (*Lane, error) {
	if entry == 0 {
		return c.Lane(lane)
	}
	e, err := c.Entry(entry)
	if err != nil {
		return nil, err
	}
	return c.laneOf(e), nil
}

func (c *Competition) laneAfter(entry, lane, seen int) int {
	l, err := c.laneFor(entry, lane)
	if err != nil {
		return 0
	}
	return l.Trail.After(seen)
}

// turnOf is the next ball of the entry, or with no entry of whoever is up on
// the lane, and the right by which the caller may enter it.
func (c *Competition) turnOf(entry, lane int, from events.Caller) (Turn, events.Actor, error) {
	l, by, err := c.openLane(entry, lane, from)
	if err != nil {
		return Turn{}, by, err
	}
	turn, bowling := c.Up(l)
	if !bowling {
		return Turn{}, by, events.Invalidf("The game is over: every ball has been bowled.")
	}
	if entry != 0 {
		if turn, bowling = c.Next(c.Entries[entry-1]); !bowling {
			return Turn{}, by, events.Invalidf("That bowler has no ball left to bowl.").In("bowler")
		}
	}
	return turn, by, nil
}

// openLane finds a lane as laneFor does, if the caller may change it now.
func (c *Competition) openLane(entry, lane int, from events.Caller) (*Lane, events.Actor, error) {
	l, err := c.laneFor(entry, lane)
	if err == nil && lane != 0 && lane != l.Number {
		err = events.Invalidf("That bowler is not on this lane.").In("bowler")
	}
	if err != nil {
		// A stranger is told that they have no right, whatever they asked for.
		if !c.holdsAnyRight(from) {
			err = errOnlyWatching
		}
		return nil, events.Actor{}, err
	}
	by, err := c.Scorer(l, from)
	if err != nil {
		return nil, by, err
	}
	return l, by, c.checkOpen()
}
