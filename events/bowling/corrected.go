package bowling

import (
	"cmp"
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
		c.markCorrected(change.Spot, r).restamp(newest, change.Frame)
	}
	for _, change := range e.Wholes {
		c.markCorrected(Spot{Entry: change.Entry, Game: change.Game, Frame: wholeGame}, r)
	}
	for _, game := range c.revised(e) {
		c.gameAt(game.entry, game.game).revise(c.Rules, game, r.N)
	}
	for _, call := range c.OpenCalls() {
		if call.N == e.Call || slices.ContainsFunc(e.Frames, func(change FrameChange) bool { return change.Spot == call.Spot }) {
			call.Closed, call.ClosedBy, call.Answer, call.Corrected = r.N, r.By, e.Reason, true
		}
	}
	return c.setHandicaps(e.Handicaps, r)
}

func (c *Competition) setHandicaps(changes []HandicapChange, r events.Record) error {
	for _, change := range changes {
		entry, err := c.Entry(change.Entry)
		if err != nil {
			return err
		}
		for i := 0; i < len(entry.Games) && change.Handicap != entry.Handicap; i++ {
			entry.Games[i].extra = 0
		}
		entry.Average, entry.Handicap = change.Average, change.Handicap
		entry.handicapTrail = append(entry.handicapTrail, r.N)
	}
	return nil
}

// markCorrected marks a frame, or a whole game, that record r is about to correct.
func (c *Competition) markCorrected(spot Spot, r events.Record) *Game {
	entry := c.Entries[spot.Entry-1]
	g := &entry.Games[spot.Game-1]
	g.touch(c.Rules, r.N, spot.Frame)
	g.corrected.change()[spot.Frame] = int32(r.N)
	lane := c.laneOf(entry)
	lane.Latest = Happening{Spot: spot, N: r.N, At: r.At, Corrected: true}
	lane.touch(r)
	return g
}
