package bowling

import (
	"cmp"
	"slices"
)

// A Standing is an entry's place so far.
type Standing struct {
	Entry *Entry
	Place int
	// Tied says that another entry has the same place.
	Tied              bool
	Scratch, Handicap int
}

// Total is what places go by.
func (s Standing) Total() int { return s.Scratch + s.Handicap }

// Standings ranks the entries, best first. Equal totals share a place (1, 1,
// 3), except under house rules, where the bowler listed first wins.
func (c *Competition) Standings() []Standing {
	standings := make([]Standing, len(c.Entries))
	for i, e := range c.Entries {
		standings[i].Entry = e
		for g := range e.Games {
			standings[i].Scratch += e.Games[g].score
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Total(), a.Total()) })
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && c.Rules.sharesTies() && standings[i].Total() == standings[i-1].Total() {
			standings[i].Place = standings[i-1].Place
			standings[i].Tied, standings[i-1].Tied = true, true
		}
	}
	return standings
}
