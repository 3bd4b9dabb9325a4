package bowling

import (
	"fmt"
	"slices"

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
	last, err := c.undoable(lane, by.Role)
	if err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: last, By: by}, nil
}

// CanUndo reports whether someone in that role can take back a ball on the lane.
func (c *Competition) CanUndo(l *Lane, role events.Role) bool {
	_, err := c.undoable(l, role)
	return err == nil && c.Open()
}

// undoable is the newest of the balls that stand on a lane's sheet.
func (c *Competition) undoable(l *Lane, role events.Role) (last BallUndone, err error) {
	newest, corrected := 0, false
	for _, e := range l.Entries {
		for i := range e.Games {
			g := &e.Games[i]
			if stamp := g.lastStamp(); stamp > 0 && stamp >= newest {
				number := len(g.Frames)
				f := g.Frames.Frame(number)
				newest, corrected = stamp, g.correctedSince(stamp, number)
				last = BallUndone{Lane: l.Number, Spot: Spot{Entry: e.Number, Game: i + 1, Frame: number}, Ball: f[len(f)-1]}
			}
		}
	}
	switch {
	case newest == 0:
		return last, events.Invalidf("There is no ball to take back.")
	case role == events.Scorer && c.Fixture != nil && !c.Running():
		return last, events.Refuse(events.NotAllowed, "The match is over, so only a judge can change it. Call a judge.")
	case role == events.Scorer && corrected:
		return last, events.Refuse(events.NotAllowed, "A judge has corrected that frame, so only a judge can change it. Call a judge.")
	case role == events.Scorer && newest <= l.settled:
		return last, events.Refuse(events.NotAllowed, "The next bowler has finished a frame since that ball, so only a judge can change it. Call a judge.")
	}
	return last, nil
}

// settle puts the other bowlers' balls beyond a scorer's undo, now that this
// one has finished a frame, which began at record began. Someone who is the
// only one left to bowl is their own next bowler.
func (c *Competition) settle(finisher *Entry, began int) {
	l := c.laneOf(finisher)
	if !slices.ContainsFunc(l.Entries, func(e *Entry) bool {
		_, bowls := c.next(e, true)
		return e != finisher && bowls && c.Open()
	}) {
		l.settled = max(l.settled, began-1)
	}
	for _, e := range l.Entries {
		for i := 0; i < len(e.Games) && e != finisher; i++ {
			l.settled = max(l.settled, e.Games[i].lastStamp())
		}
	}
}

// Overtaken looks at the lane.
func (cmd Undo) Overtaken(c *Competition, seen int) int { return c.laneTouchedAfter(0, cmd.Lane, seen) }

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
	lane.held = e.Spot
	lane.Latest = Happening{Spot: e.Spot, N: r.N, At: r.At, Undone: true}
	lane.touch(r)
	return nil
}
