package bowling

import (
	"fmt"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A FrameChange gives a frame its true balls. None clears it.
type FrameChange struct {
	Spot
	Balls Frame `json:"balls,omitempty"`
}

// Corrected replaces frames. What they held before is in the earlier records.
type Corrected struct {
	Frames  []FrameChange `json:"frames"`
	Reason  string        `json:"reason"`
	Reverts int           `json:"reverts,omitempty"`
}

// Type is the stored name.
func (Corrected) Type() string { return "bowling.corrected" }

func (e Corrected) command() command {
	correct := Correct{Reason: e.Reason, Reverts: e.Reverts}
	for _, change := range e.Frames {
		correct.Edits = append(correct.Edits, Edit{Spot: change.Spot, Balls: change.Balls})
	}
	return correct
}

func (e Corrected) apply(c *Competition, r events.Record) error {
	correction := Correction{N: r.N, At: r.At, By: r.By, Reason: e.Reason, Reverts: e.Reverts}
	for _, change := range e.Frames {
		entry, g, err := c.Game(change.Entry, change.Game)
		if err != nil {
			return err
		}
		if change.Frame < 1 || change.Frame > LastFrame || len(change.Balls) > len(g.stamps[0]) {
			return fmt.Errorf("frame %d can't hold %d balls", change.Frame, len(change.Balls))
		}
		correction.Frames = append(correction.Frames, Revision{Spot: change.Spot, Before: g.Frames.Frame(change.Frame), After: change.Balls})
		g.touch(c.Rules, r.N, change.Frame)
		g.restamp(r.N, change.Frame)
		g.corrected[change.Frame-1] = true

		lane := c.laneOf(entry)
		lane.Latest = Happening{Spot: change.Spot, N: r.N, Corrected: true}
		lane.touch(r)
	}
	for _, game := range c.revised(e.Frames) {
		entry := c.Entries[game.entry-1]
		was, _ := c.next(entry)
		entry.Games[game.game-1].set(c.Rules, game.frames)
		// Someone whose frame the correction completed no longer holds the turn.
		if now, _ := c.next(entry); c.laneOf(entry).holder == entry && now.Spot != was.Spot {
			c.laneOf(entry).holder = nil
		}
	}
	c.Corrections = append(c.Corrections, correction)
	return nil
}

// revisedGame is a game as changes would leave it.
type revisedGame struct {
	entry, game int
	frames      Frames
}

// revised works out each game that the changes touch, and leaves c as it is.
func (c *Competition) revised(changes []FrameChange) []revisedGame {
	var games []revisedGame
	for _, change := range changes {
		i := slices.IndexFunc(games, func(g revisedGame) bool { return g.entry == change.Entry && g.game == change.Game })
		if i < 0 {
			frames := make(Frames, LastFrame)
			copy(frames, c.Entries[change.Entry-1].Games[change.Game-1].Frames)
			i, games = len(games), append(games, revisedGame{entry: change.Entry, game: change.Game, frames: frames})
		}
		games[i].frames[change.Frame-1] = change.Balls
	}
	for i, g := range games {
		for len(g.frames) > 0 && len(g.frames[len(g.frames)-1]) == 0 {
			g.frames = g.frames[:len(g.frames)-1]
		}
		games[i] = g
	}
	return games
}

// A Correction is a Corrected record, with what it replaced.
type Correction struct {
	N       int
	At      time.Time
	By      events.Actor
	Reason  string
	Reverts int
	Frames  []Revision
}

// A Revision is one frame before and after a correction.
type Revision struct {
	Spot
	Before, After Frame
}

// Correction is the correction that record n made.
func (c *Competition) Correction(n int) (Correction, bool) {
	i := slices.IndexFunc(c.Corrections, func(correction Correction) bool { return correction.N == n })
	if i < 0 {
		return Correction{}, false
	}
	return c.Corrections[i], true
}
