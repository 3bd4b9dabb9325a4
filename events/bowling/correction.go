package bowling

import (
	"fmt"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Correction is a Corrected record, with what it replaced.
type Correction struct {
	N       int
	At      time.Time
	By      events.Actor
	Reason  string
	Reverts int
	Revisions
}

// Revisions are the parts of the sheet before and after a correction.
type Revisions struct {
	Frames    []Revision
	Wholes    []WholeRevision
	Handicaps []HandicapRevision
}

// A Revision is one frame before and after.
type Revision struct {
	Spot
	Before, After Frame
}

// A WholeRevision is one game's total in place of frames, before and after.
type WholeRevision struct {
	Entry, Game   int
	Before, After Whole
}

// A HandicapRevision is one entry's handicap before and after.
type HandicapRevision struct {
	Before, After HandicapChange
}

// Entries lists the entries that are revised. One may come more than once.
func (r Revisions) Entries() (entries []int) {
	for _, frame := range r.Frames {
		entries = append(entries, frame.Entry)
	}
	for _, whole := range r.Wholes {
		entries = append(entries, whole.Entry)
	}
	for _, handicap := range r.Handicaps {
		entries = append(entries, handicap.After.Entry)
	}
	return entries
}

// Correction is the correction that record n made.
func (c *Competition) Correction(n int) (Correction, bool) {
	i := slices.IndexFunc(c.Corrections, func(correction Correction) bool { return correction.N == n })
	if i < 0 {
		return Correction{}, false
	}
	return c.Corrections[i], true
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
