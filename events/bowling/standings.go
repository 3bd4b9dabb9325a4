package bowling

import (
	"slices"
)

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
