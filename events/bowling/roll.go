package bowling

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// Roll enters a ball.
type Roll struct {
	// Entry is the bowler, or 0 for whoever is up on the Lane.
	Entry, Lane int
	// Ball is X, /, -, F, or a count of pins. It may be empty if Left is given.
	Ball string
	// Split marks a split by hand. Given Left, the pins decide instead.
	Split bool
	// Left is which pins stand afterwards, if the scorer says.
	Left *Leave
}

// Decide refuses any ball that could not have been bowled.
func (cmd Roll) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	turn, by, err := c.turnOf(cmd.Entry, cmd.Lane, from)
	if err != nil {
		return events.Decision{}, err
	}
	ball, refusal := cmd.ballAt(turn.Rack)
	if refusal != nil {
		return events.Decision{}, refusal.In("ball")
	}
	return events.Decision{Event: BallRolled{Spot: turn.Spot, Ball: ball}, By: by}, nil
}

func (cmd Roll) ballAt(rack Rack) (Ball, *events.Refusal) {
	symbol := strings.TrimSpace(cmd.Ball)
	if cmd.Left == nil {
		if symbol == "" {
			return Ball{}, events.Invalidf("Say what the ball did: 0 to 10 pins, or X, /, - or F.")
		}
		return rack.ballFor(symbol, cmd.Split)
	}
	if symbol == "" {
		return rack.leaving(*cmd.Left)
	}
	ball, refusal := rack.ballFor(symbol, false)
	if refusal != nil {
		return Ball{}, refusal
	}
	ball.Left, ball.Split = *cmd.Left, rack.Fresh && cmd.Left.isSplit()
	return ball, rack.check(ball)
}

// Overtaken looks at the bowler's lane.
func (cmd Roll) Overtaken(c *Competition, seen int) int {
	return c.laneTouchedAfter(cmd.Entry, cmd.Lane, seen)
}

// Made reports whether the record's ball is the one that this roll names.
func (cmd Roll) Made(c *Competition, r events.Record) bool {
	e, ok := events.Holds[BallRolled](r)
	if !ok || cmd.Entry != 0 && cmd.Entry != e.Entry {
		return false
	}
	_, g, err := c.Game(e.Entry, e.Game)
	if err != nil {
		return false
	}
	// What / means depends on the rack that the ball met.
	ball, refusal := cmd.ballAt(g.rackAt(r.N))
	return refusal == nil && ball == e.Ball
}

// BallRolled is one delivery.
type BallRolled struct {
	Spot
	Ball
}

// Type is the stored name.
func (BallRolled) Type() string { return "bowling.ball-rolled" }

func (e BallRolled) command() command {
	roll := Roll{Entry: e.Entry, Ball: strconv.Itoa(int(e.Pins)), Split: e.Split}
	if e.Foul {
		roll.Ball = "F"
	}
	if e.Left != 0 {
		roll.Left = &e.Left
	}
	return roll
}

func (e BallRolled) apply(c *Competition, r events.Record) error {
	entry, g, err := c.Game(e.Entry, e.Game)
	if err != nil {
		return err
	}
	bowled := len(g.Frames.Frame(e.Frame))
	if e.Frame < 1 || e.Frame > min(len(g.Frames)+1, LastFrame) || bowled == mostBalls {
		return fmt.Errorf("frame %d has no place for a ball", e.Frame)
	}
	g.touch(c.Rules, r.N, e.Frame)
	g.set(c.Rules, g.Frames.with(e.Frame, e.Ball))
	g.stamps.change()[e.Frame-1][bowled] = int32(r.N)
	c.rolled = e.Entry

	lane := c.laneOf(entry)
	lane.held = e.Spot
	if c.Rules.Complete(e.Frame, g.Frames.Frame(e.Frame)) {
		lane.held = Spot{}
		c.settle(entry, int(g.stamps.get()[e.Frame-1][0]))
	}
	lane.Latest = Happening{Spot: e.Spot, N: r.N, At: r.At}
	lane.touch(r)
	return nil
}
