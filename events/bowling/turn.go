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
func (c *Competition) Next(e *Entry) (Turn, bool) { return c.next(e, c.awaitsPassed) }

func (c *Competition) next(e *Entry, awaitsPassed bool) (Turn, bool) {
	for i := range e.Games {
		g := &e.Games[i]
		if g.over || g.absent || e.Withdrawn || !e.In(i+1) || g.passed && !g.Begun() && !awaitsPassed {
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
		case up.Entry == 0 || turn.Before(up.Spot) || !up.Before(turn.Spot) && c.gameAt(turn.Entry, turn.Game).position < c.gameAt(up.Entry, up.Game).position:
			up = turn
		}
	}
	return up, up.Entry != 0
}

// Before reports whether the frame is earlier in the series than another.
func (s Spot) Before(other Spot) bool {
	return s.Game < other.Game || s.Game == other.Game && s.Frame < other.Frame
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

// Unfinished lists the next ball of everyone who still has one to bowl.
func (c *Competition) Unfinished() []Turn {
	var turns []Turn
	for _, e := range c.Entries {
		if turn, bowling := c.Next(e); bowling {
			turns = append(turns, turn)
		}
	}
	return turns
}

func (c *Competition) bowlsOn(e *Entry) bool {
	_, bowling := c.Next(e)
	return bowling
}

// Progress counts a lane's frames that are behind it, and all that it has to bowl.
func (c *Competition) Progress(l *Lane) (done, all int) {
	for _, e := range l.Entries {
		turn, bowls := c.Next(e)
		for game := e.From; game <= e.Until; game++ {
			if !e.In(game) {
				continue
			}
			all += LastFrame
			if !bowls || game < turn.Game {
				done += LastFrame
			}
		}
		if bowls {
			done += turn.Frame - 1
		}
	}
	return done, all
}
