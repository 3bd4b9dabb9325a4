package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Undo takes back the last ball on a lane.
type Undo struct {
	Lane int
}

// Decide finds the ball. The log keeps both it and its undoing.
func (cmd Undo) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	lane, by, err := c.openLane(0, cmd.Lane, from)
	if err != nil {
		return events.Decision{}, err
	}
	last, bowled := c.lastBall(lane)
	if !bowled {
		return events.Decision{}, events.Invalidf("There is no ball to take back.")
	}
	return events.Decision{Event: BallUndone{Lane: lane.Number, Spot: last.Spot, Ball: last.Ball}, By: by}, nil
}

// CanUndo reports whether the lane has a ball to take back.
func (c *Competition) CanUndo(l *Lane) bool {
	_, bowled := c.lastBall(l)
	return bowled && c.checkOpen() == nil
}

// lastBall is the newest of the balls that stand on a lane's sheet.
func (c *Competition) lastBall(l *Lane) (last BallRolled, bowled bool) {
	newest := 0
	for _, e := range l.Entries {
		for i := range e.Games {
			g := &e.Games[i]
			if stamp := g.lastStamp(); stamp > 0 && stamp >= newest {
				f := g.Frames[len(g.Frames)-1]
				newest = stamp
				last = BallRolled{Spot: Spot{Entry: e.Number, Game: i + 1, Frame: len(g.Frames)}, Ball: f[len(f)-1]}
			}
		}
	}
	return last, newest > 0
}

// Overtaken looks at the lane.
func (cmd Undo) Overtaken(c *Competition, seen int) int { return c.laneAfter(0, cmd.Lane, seen) }

// Made reports whether the record is an undo.
func (Undo) Made(_ *Competition, r events.Record) bool { return r.Type == BallUndone{}.Type() }

// BallUndone removes the last ball of a game, and gives its bowler the turn.
type BallUndone struct {
	Lane int `json:"lane"`
	Spot
	Ball
}

// Type is the stored name.
func (BallUndone) Type() string { return "bowling.ball-undone" }

func (e BallUndone) command() command { return Undo{Lane: e.Lane} }

func (e BallUndone) apply(c *Competition, r events.Record) error {
	entry, g, err := c.Game(e.Entry, e.Game)
	if err != nil {
		return err
	}
	if len(g.Frames) == 0 || e.Frame != len(g.Frames) {
		return fmt.Errorf("frame %d does not hold the game's last ball", e.Frame)
	}
	g.touch(c.Rules, r.N, e.Frame)
	g.set(c.Rules, g.Frames.withoutLast())

	lane := c.laneOf(entry)
	lane.holder = entry
	lane.Latest = Happening{Spot: e.Spot, N: r.N, Undone: true}
	lane.touch(r)
	return nil
}
