package bowling

import (
	"cmp"
	"slices"
)

// A Rank is a place with the pins that earned it.
type Rank struct {
	Place int `json:"place"`
	// Tied says that another has the same place.
	Tied bool `json:"tied,omitempty"`
	// RolledOff says that a roll-off parted this place from an equal total.
	RolledOff bool `json:"rolled_off,omitempty"`
	Scratch   int  `json:"scratch"`
	// Handicap is summed over the games begun.
	Handicap int `json:"handicap"`
}

// Total is what places go by.
func (r Rank) Total() int { return r.Scratch + r.Handicap }

// A Standing is an entry's place so far. Blind scores are not in it.
type Standing struct {
	Entry *Entry
	Rank
}

// A TeamStanding is a team's place so far, by the sum of its members, blind scores included.
type TeamStanding struct {
	Team string `json:"team"`
	Rank
}

// pins is an entry's own pins and handicap, and then the same of its blind games.
func (e *Entry) pins() (own, blind Rank) {
	for i := range e.Games {
		g, sum := &e.Games[i], &own
		if g.Blind {
			sum = &blind
		}
		if g.Begun() {
			sum.Scratch += g.score
			sum.Handicap += e.Handicap
		}
	}
	return own, blind
}

// Standings ranks the entries, best first. Once the competition is finalised,
// they are the places that were announced.
func (c *Competition) Standings() []Standing {
	if final, finalised := c.Final(); finalised {
		return c.Announced(final)
	}
	if !c.Official && len(c.Lanes) == 1 {
		// The one sheet is the list, and a judge may have changed its order.
		return c.rankEntries(c.Lanes[0].Entries)
	}
	return c.rankEntries(c.Entries)
}

// DivisionStandings ranks the entries of one division among themselves.
func (c *Competition) DivisionStandings(division string) []Standing {
	return c.rankEntries(slices.DeleteFunc(slices.Clone(c.Entries), func(e *Entry) bool { return e.Division != division }))
}

func (c *Competition) rankEntries(entries []*Entry) []Standing {
	standings := make([]Standing, len(entries))
	for i, e := range entries {
		standings[i].Entry = e
		standings[i].Rank, _ = e.pins()
	}
	rank(c, standings, func(s *Standing) *Rank { return &s.Rank },
		func(r RollOffRecorded, s Standing) int { return slices.Index(r.Entries, s.Entry.Number) })
	return standings
}

// TeamStandings ranks the teams, best first. Only the Teams format has them:
// a Baker team is an entry.
func (c *Competition) TeamStandings() []TeamStanding {
	if final, finalised := c.Final(); finalised || c.Format != Teams {
		return final.Teams
	}
	standings := make([]TeamStanding, len(c.Teams))
	for _, e := range c.Entries {
		if i := slices.Index(c.Teams, e.Team); i >= 0 {
			own, blind := e.pins()
			standings[i].Team = e.Team
			standings[i].Scratch += own.Scratch + blind.Scratch
			standings[i].Handicap += own.Handicap + blind.Handicap
		}
	}
	rank(c, standings, func(s *TeamStanding) *Rank { return &s.Rank },
		func(r RollOffRecorded, s TeamStanding) int { return slices.Index(r.Teams, s.Team) })
	return standings
}

// rank sorts rows that are in the order of the list, and gives them places.
// Equal totals share a place (1, 1, 3), unless a roll-off took in all of them.
// Under house rules, whoever is listed first wins instead.
func rank[Row any](c *Competition, rows []Row, rankOf func(*Row) *Rank, finish func(RollOffRecorded, Row) int) {
	sortByTotal(rows, rankOf)
	for first, end := 0, 0; first < len(rows); first = end {
		for end < len(rows) && rankOf(&rows[end]).Total() == rankOf(&rows[first]).Total() {
			end++
		}
		equal := rows[first:end]
		tied, rolledOff := len(equal) > 1 && c.Rules.sharesTies(), false
		for _, rollOff := range slices.Backward(c.rollOffs) {
			if tied && rollOff.Total == rankOf(&equal[0]).Total() && !slices.ContainsFunc(equal, func(row Row) bool { return finish(rollOff, row) < 0 }) {
				slices.SortFunc(equal, func(a, b Row) int { return cmp.Compare(finish(rollOff, a), finish(rollOff, b)) })
				tied, rolledOff = false, true
			}
		}
		for i := range equal {
			r := rankOf(&equal[i])
			r.Place, r.Tied, r.RolledOff = first+i+1, tied, rolledOff
			if tied {
				r.Place = first + 1
			}
		}
	}
}

// sortByTotal puts the highest first, and keeps the order of equals. An audit
// ranks hundreds twice for each change, so it sorts numbers and not the rows.
func sortByTotal[Row any](rows []Row, rankOf func(*Row) *Rank) {
	type key struct{ total, listed int }
	keys, listed := make([]key, len(rows)), slices.Clone(rows)
	for i := range rows {
		keys[i] = key{rankOf(&rows[i]).Total(), i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(b.total-a.total, a.listed-b.listed) })
	for i, k := range keys {
		rows[i] = listed[k.listed]
	}
}
