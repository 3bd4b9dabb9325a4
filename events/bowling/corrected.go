package bowling

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A FrameChange gives a frame its true balls. None clears it.
type FrameChange struct {
	Spot
	Balls Frame `json:"balls,omitempty"`
}

// A WholeChange gives a game a total in place of frames, or takes one away.
type WholeChange struct {
	Entry int `json:"entry"`
	Game  int `json:"game"`
	Whole
}

// A HandicapChange gives an entry another average and handicap.
type HandicapChange struct {
	Entry    int  `json:"entry"`
	Average  *int `json:"average,omitempty"`
	Handicap int  `json:"handicap"`
}

// Corrected replaces parts of the sheet. What they held before is in the earlier records.
type Corrected struct {
	Frames    []FrameChange    `json:"frames,omitempty"`
	Wholes    []WholeChange    `json:"totals,omitempty"`
	Handicaps []HandicapChange `json:"handicaps,omitempty"`
	Reason    string           `json:"reason"`
	Reverts   int              `json:"reverts_record,omitempty"`
	Call      int              `json:"call_record,omitempty"`
}

// Type is the stored name.
func (Corrected) Type() string { return "bowling.corrected" }

func (e Corrected) command() command {
	correct := Correct{Wholes: e.Wholes, Handicaps: e.Handicaps, Reason: e.Reason, Reverts: e.Reverts, Call: e.Call}
	for _, change := range e.Frames {
		correct.Edits = append(correct.Edits, Edit{Spot: change.Spot, balls: change.Balls})
	}
	return correct
}

func (e Corrected) apply(c *Competition, r events.Record) error {
	revisions, err := c.revisions(e)
	if err != nil {
		return err
	}
	c.Corrections = append(c.Corrections, Correction{N: r.N, At: r.At, By: r.By, Reason: e.Reason, Reverts: e.Reverts, Revisions: revisions})
	newest := cmp.Or(c.newestReplaced(e), r.N)
	for _, change := range e.Frames {
		c.flag(change.Spot, r).restamp(newest, change.Frame)
	}
	for _, change := range e.Wholes {
		c.flag(Spot{Entry: change.Entry, Game: change.Game, Frame: wholeGame}, r)
	}
	for _, change := range e.Handicaps {
		entry := c.Entries[change.Entry-1]
		entry.Average, entry.Handicap = change.Average, change.Handicap
		entry.handicapTrail = append(entry.handicapTrail, r.N)
	}
	for _, game := range c.revised(e) {
		c.Entries[game.entry-1].Games[game.game-1].revise(c.Rules, game, r.N)
	}
	for _, call := range c.OpenCalls() {
		if call.N == e.Call || slices.ContainsFunc(e.Frames, func(change FrameChange) bool { return change.Spot == call.Spot }) {
			call.Closed, call.ClosedBy, call.Answer, call.Corrected = r.N, r.By, e.Reason, true
		}
	}
	return nil
}

// flag marks a frame, or a whole game, that record r is about to correct.
func (c *Competition) flag(spot Spot, r events.Record) *Game {
	entry := c.Entries[spot.Entry-1]
	g := &entry.Games[spot.Game-1]
	g.touch(c.Rules, r.N, spot.Frame)
	g.corrected[spot.Frame] = int32(r.N)
	lane := c.laneOf(entry)
	lane.Latest = Happening{Spot: spot, N: r.N, At: r.At, Corrected: true}
	lane.touch(r)
	return g
}

// revisions pairs each change with what it replaces, and leaves c as it is.
func (c *Competition) revisions(e Corrected) (all Revisions, err error) {
	for _, change := range e.Frames {
		before, err := c.frameAt(change.Spot)
		if err != nil || len(change.Balls) > mostBalls {
			return all, fmt.Errorf("entry %d has no frame %d in game %d for %d balls", change.Entry, change.Frame, change.Game, len(change.Balls))
		}
		all.Frames = append(all.Frames, Revision{Spot: change.Spot, Before: before, After: change.Balls})
	}
	for _, change := range e.Wholes {
		_, g, err := c.Game(change.Entry, change.Game)
		if err != nil {
			return all, err
		}
		all.Wholes = append(all.Wholes, WholeRevision{Entry: change.Entry, Game: change.Game, Before: g.Whole, After: change.Whole})
	}
	for _, change := range e.Handicaps {
		entry, err := c.Entry(change.Entry)
		if err != nil {
			return all, err
		}
		before := HandicapChange{Entry: entry.Number, Average: entry.Average, Handicap: entry.Handicap}
		all.Handicaps = append(all.Handicaps, HandicapRevision{Before: before, After: change})
	}
	return all, nil
}

// revisedGame is a game as a correction would leave it.
type revisedGame struct {
	entry, game int
	frames      Frames
	whole       Whole
}

// revise makes the game what correction n leaves. If its end was dealt again,
// its last ball is still the one that was bowled last.
func (g *Game) revise(rules Rules, to *revisedGame, n int) {
	stamp, endChanged := g.lastStamp(), g.correctedSince(n, len(g.Frames))
	g.Whole = to.whole
	g.set(rules, to.frames)
	if last := len(g.Frames); stamp > 0 && endChanged && len(g.Frames.Frame(last)) > 0 && g.correctedSince(n, last) {
		g.stamps[last-1][len(g.Frames[last-1])-1] = int32(stamp)
	}
}

// newestReplaced is the record of the newest ball that a correction replaces, or 0.
func (c *Competition) newestReplaced(e Corrected) (newest int) {
	for _, change := range e.Frames {
		g := &c.Entries[change.Entry-1].Games[change.Game-1]
		if had := len(g.Frames.Frame(change.Frame)); had > 0 {
			newest = max(newest, int(g.stamps[change.Frame-1][had-1]))
		}
	}
	return newest
}

// revised works out each game that a correction touches, and leaves c as it is.
func (c *Competition) revised(e Corrected) []*revisedGame {
	var games []*revisedGame
	find := func(entry, game int) *revisedGame {
		if i := slices.IndexFunc(games, func(g *revisedGame) bool { return g.entry == entry && g.game == game }); i >= 0 {
			return games[i]
		}
		now := &c.Entries[entry-1].Games[game-1]
		g := &revisedGame{entry: entry, game: game, frames: make(Frames, LastFrame), whole: now.Whole}
		copy(g.frames, now.Frames)
		games = append(games, g)
		return g
	}
	for _, change := range e.Frames {
		find(change.Entry, change.Game).frames[change.Frame-1] = change.Balls
	}
	for _, change := range e.Wholes {
		find(change.Entry, change.Game).whole = change.Whole
	}
	for _, g := range games {
		for len(g.frames) > 0 && len(g.frames[len(g.frames)-1]) == 0 {
			g.frames = g.frames[:len(g.frames)-1]
		}
	}
	return games
}
