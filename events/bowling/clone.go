package bowling

import (
	"maps"
	"slices"
)

// Clone returns a competition that can be folded on without changing this one.
// Lists that only ever grow are shared, clipped so that growing copies them.
func (c *Competition) Clone() *Competition {
	clone := *c
	clone.Teams, clone.teamsEver, clone.Divisions = slices.Clip(c.Teams), slices.Clip(c.teamsEver), slices.Clip(c.Divisions)
	clone.Corrections, clone.Amendments, clone.Finals = slices.Clip(c.Corrections), slices.Clip(c.Amendments), slices.Clone(c.Finals)
	clone.rollOffs, clone.people, clone.organisers = slices.Clip(c.rollOffs), slices.Clip(c.people), slices.Clip(c.organisers)
	clone.Calls = cloneEach(c.Calls, func(*Call) {})
	clone.Grants = cloneEach(c.Grants, func(g *Grant) { g.holders = maps.Clone(g.holders) })
	// An entry that is on no lane was removed, and never changes again.
	clone.Entries, clone.Lanes = slices.Clone(c.Entries), make([]*Lane, len(c.Lanes))
	for _, lane := range c.Lanes {
		clone.takeLane(lane)
	}
	return &clone
}

// Copy is Clone for reading. Where balls have only been bowled or undone since the earlier
// copy, it copies just their lanes, so a ball among hundreds of bowlers stays cheap.
func (c *Competition) Copy(earlier *Competition) *Competition {
	if earlier == nil || earlier.records < c.lastOther {
		return c.Clone()
	}
	next := *earlier
	next.Lead, next.records, next.rolled = c.Lead, c.records, c.rolled
	next.people, next.organisers = slices.Clip(c.people), slices.Clip(c.organisers)
	next.Entries, next.Lanes = slices.Clone(earlier.Entries), slices.Clone(earlier.Lanes)
	for _, lane := range c.Lanes {
		if lane.Trail.Last() > earlier.records {
			next.takeLane(lane)
		}
	}
	return &next
}

// takeLane gives c its own copy of another's lane and of the entries on it.
func (c *Competition) takeLane(original *Lane) {
	lane := *original
	lane.Trail = slices.Clip(lane.Trail)
	lane.Entries = cloneEach(lane.Entries, func(e *Entry) {
		e.Games, e.lineups, e.handicapTrail = slices.Clone(e.Games), slices.Clone(e.lineups), slices.Clip(e.handicapTrail)
		for i := range e.Games {
			e.Games[i].touches = slices.Clip(e.Games[i].touches)
		}
		c.Entries[e.Number-1] = e
	})
	c.Lanes[lane.Number-1] = &lane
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

// A shared value is held once by a game and all its copies, because it is copied before each change.
type shared[T any] struct{ value *T }

func (s shared[T]) get() (value T) {
	if s.value != nil {
		value = *s.value
	}
	return value
}

func (s *shared[T]) change() *T {
	s.value = new(s.get())
	return s.value
}
