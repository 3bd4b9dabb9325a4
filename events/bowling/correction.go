package bowling

import (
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
