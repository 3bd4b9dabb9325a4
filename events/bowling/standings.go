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
			sum.Handicap += e.HandicapIn(i + 1)
		}
	}
	return own, blind
}

// HandicapIn is the entry's Handicap, unless a score sheet gave them another for that game.
func (e *Entry) HandicapIn(game int) int { return e.Handicap + int(e.Games[game-1].extra) }

// Standings ranks the entries, best first. Once the competition is finalised,
// they are the places that were announced.
func (c *Competition) Standings() []Standing {
	if final, finalised := c.Final(); finalised {
		return c.Announced(final)
	}
	if !c.Official && len(c.Lanes) == 1 {
		// The one sheet is the list, and a judge may have changed its order.
		return c.rankEntries(c.Lanes[0].Entries, soFar)
	}
	return c.rankEntries(c.Entries, soFar)
}

// DivisionStandings ranks the entries of one division among themselves.
func (c *Competition) DivisionStandings(division string) []Standing {
	by := soFar
	if final, finalised := c.Final(); finalised {
		by = final.ranking
	}
	return c.rankEntries(slices.DeleteFunc(c.Competitors(), func(e *Entry) bool { return e.Division != division }), by)
}

// A DivisionStanding is an entry's place in its division.
type DivisionStanding struct {
	Division string
	Placing
}

// AllDivisionStandings has one division after another.
func (c *Competition) AllDivisionStandings() (all []DivisionStanding) {
	for _, division := range c.Divisions {
		for _, s := range c.DivisionStandings(division) {
			all = append(all, DivisionStanding{Division: division, Placing: Placing{Entry: s.Entry.Number, Rank: s.Rank}})
		}
	}
	return all
}

// A ranking says what becomes of those who did not finish.
type ranking int

const (
	// byPinsAlone ranks them like anyone else. It is how the older types of announcement are ranked.
	byPinsAlone ranking = iota
	// finishersFirst puts whoever dropped out behind the others, and gives no place to whoever bowled nothing.
	finishersFirst
	// soFar is finishersFirst, but keeps a place for those who are yet to begin.
	soFar
)

// droppedOut reports whether the entry withdrew with balls still to bowl.
func (e *Entry) droppedOut() bool {
	for game := 1; e.Withdrawn && game <= len(e.Games); game++ {
		if e.In(game) && !e.Games[game-1].over {
			return true
		}
	}
	return false
}

// absent reports whether the entry has bowled nothing, and never will as things stand.
func (c *Competition) absent(e *Entry) bool { return !e.bowledAny() && !c.CanBowl(e) }

func (e *Entry) bowledAny() bool {
	for i := range e.Games {
		if e.Games[i].Begun() && !e.Games[i].Blind {
			return true
		}
	}
	return false
}

func (c *Competition) rankEntries(entries []*Entry, by ranking) []Standing {
	placed, droppedOut, absent := make([]Standing, 0, len(entries)), []Standing(nil), []Standing(nil)
	for _, e := range entries {
		own, _ := e.pins()
		switch s := (Standing{Entry: e, Rank: own}); {
		case e.Removed:
		case by == finishersFirst && !e.bowledAny() || by == soFar && c.absent(e):
			absent = append(absent, s)
		case by != byPinsAlone && e.droppedOut():
			droppedOut = append(droppedOut, s)
		default:
			placed = append(placed, s)
		}
	}
	for _, standings := range [][]Standing{placed, droppedOut} {
		rank(c, standings, func(s *Standing) *Rank { return &s.Rank },
			func(r RollOffRecorded, s Standing) int { return slices.Index(r.Entries, s.Entry.Number) })
	}
	for i := range droppedOut {
		droppedOut[i].Place += len(placed)
	}
	return append(append(placed, droppedOut...), absent...)
}

// TeamStandings ranks the teams, best first. Only the Teams format has them:
// a Baker team is an entry.
func (c *Competition) TeamStandings() []TeamStanding {
	if final, finalised := c.Final(); finalised || c.Format != Teams {
		return final.Teams
	}
	standings, teams := make([]TeamStanding, len(c.Teams)), c.TeamsByName()
	for i, team := range c.Teams {
		standings[i] = TeamStanding{Team: team, Rank: teams[team].pins()}
	}
	rank(c, standings, func(s *TeamStanding) *Rank { return &s.Rank },
		func(r RollOffRecorded, s TeamStanding) int { return slices.Index(r.Teams, s.Team) })
	return standings
}
