package bowling

import "slices"

// LastCorrection is the record that last corrected the frame, or 0 if none has.
func (g *Game) LastCorrection(frame int) int { return int(g.corrected.get()[frame]) }

// Reverted reports whether a later correction took back that of record n.
func (c *Competition) Reverted(n int) bool {
	return slices.ContainsFunc(c.Corrections, func(later Correction) bool { return later.Reverts == n })
}

// RevisesLane reports whether anyone who is now on the lane is revised.
func (c *Competition) RevisesLane(r Revisions, lane int) bool {
	on := func(entry int) bool { return c.Entries[entry-1].Lane == lane }
	return slices.ContainsFunc(r.Frames, func(f Revision) bool { return on(f.Entry) }) ||
		slices.ContainsFunc(r.Wholes, func(w WholeRevision) bool { return on(w.Entry) }) ||
		slices.ContainsFunc(r.Handicaps, func(h HandicapRevision) bool { return on(h.After.Entry) })
}
