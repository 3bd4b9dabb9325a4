package bowling

import (
	"maps"
	"slices"
)

// Clone returns a competition that can be folded on without changing this one.
// Lists that only ever grow are shared, clipped so that growing copies them.
func (c *Competition) Clone() *Competition {
	clone := *c
	clone.Teams, clone.Divisions = slices.Clip(c.Teams), slices.Clip(c.Divisions)
	clone.Corrections, clone.Finals = slices.Clip(c.Corrections), slices.Clone(c.Finals)
	clone.rollOffs, clone.people, clone.organisers = slices.Clip(c.rollOffs), slices.Clip(c.people), slices.Clip(c.organisers)
	clone.Calls = cloneEach(c.Calls, func(*Call) {})
	clone.Grants = cloneEach(c.Grants, func(g *Grant) { g.holders = maps.Clone(g.holders) })
	clone.Entries = cloneEach(c.Entries, func(e *Entry) {
		e.Games, e.lineups, e.handicapTrail = slices.Clone(e.Games), slices.Clone(e.lineups), slices.Clip(e.handicapTrail)
		for i := range e.Games {
			e.Games[i].touches = slices.Clip(e.Games[i].touches)
		}
	})
	clone.Lanes = cloneEach(c.Lanes, func(l *Lane) {
		l.Trail, l.Entries = slices.Clip(l.Trail), slices.Clone(l.Entries)
		for i, e := range l.Entries {
			l.Entries[i] = clone.Entries[e.Number-1]
		}
	})
	return &clone
}

// cloneEach copies each item, and lets part finish parting it from the original.
func cloneEach[T any](items []*T, part func(*T)) []*T {
	clones := slices.Clone(items)
	for i, item := range items {
		clones[i] = new(*item)
		part(clones[i])
	}
	return clones
}
