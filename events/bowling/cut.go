package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// SetCut says how many go through to the finals, so that the standings can draw the line. With 0 there is none.
type SetCut struct {
	Top int `json:"top"`
}

// Decide yields no event if the line is there already.
func (cmd SetCut) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.termsJudge(from)
	switch {
	case err != nil || cmd.Top == c.Cut:
		return events.Decision{}, err
	case !c.Official:
		return events.Decision{}, events.Invalidf("A friendly game has no finals.")
	case cmd.Top < 0 || cmd.Top == 1 || cmd.Top > MaxEntries:
		return events.Decision{}, events.Invalidf("From 2 to %d can go through to the finals.", MaxEntries).In("top")
	}
	return events.Decision{Event: CutSet(cmd), By: by}, nil
}

// CutSet changes no score or place.
type CutSet SetCut

// Type is the stored name.
func (CutSet) Type() string { return "bowling.cut-set" }

func (e CutSet) command() command { return SetCut(e) }

func (e CutSet) apply(c *Competition, _ events.Record) error {
	c.Cut = e.Top
	return nil
}

// A Qualifier is a bowler or a team that could go through to the finals.
type Qualifier struct {
	events.Side
	Rank
	// Entry is the bowler's, or a Baker team's. Any other team has none.
	Entry int
}

// Qualifiers are in the order of the standings. A team is those who have its places in the last game.
// Whoever was absent or has withdrawn is left out, as is a vacancy.
func (c *Competition) Qualifiers() (qualifiers []Qualifier) {
	membersOf := func(e *Entry) (members []events.Member) {
		people := e.named()
		if c.Format == Baker {
			people = e.Lineup(c.Games)
		}
		for _, person := range people {
			if person.Player != "" {
				members = append(members, events.Member{Person: person, Average: e.Average, Handicap: e.HandicapIn(c.Games)})
			}
		}
		return members
	}
	teams := c.TeamsByName()
	for _, s := range c.TeamStandings() {
		q := Qualifier{Side: events.Side{Team: s.Team}, Rank: s.Rank}
		for _, e := range teams[s.Team] {
			if e.In(c.Games) && !e.Withdrawn {
				q.Members = append(q.Members, membersOf(e)...)
			}
		}
		qualifiers = append(qualifiers, q)
	}
	for _, s := range c.Standings() {
		if e := s.Entry; c.Format != Teams && s.Place != 0 && !e.Withdrawn {
			qualifiers = append(qualifiers, Qualifier{events.Side{Team: e.Team, Members: membersOf(e)}, s.Rank, e.Number})
		}
	}
	return slices.DeleteFunc(qualifiers, func(q Qualifier) bool { return len(q.Members) == 0 })
}

// CanHaveFinals reports whether this is a competition of its own.
func (c *Competition) CanHaveFinals() bool {
	return c.Official && !c.IsNight() && c.Fixture == nil && !c.Abandoned
}

// CheckCut refuses to take the top so many to the finals while it is not settled who they are, and in which order.
func (c *Competition) CheckCut(top int) error {
	qualifiers := c.Qualifiers()
	switch {
	case !c.CanHaveFinals():
		return events.Invalidf("Only a competition has finals. A friendly game, a league's night, a match and an abandoned competition have none.")
	case top < 2 || top > len(qualifiers):
		return events.Invalidf("At least 2 go through to the finals, and this competition has %d who can.", len(qualifiers)).In("top")
	case c.Open() && len(c.Unfinished()) > 0:
		return events.Invalidf("Qualifying is not over. Finish its games, or finalise it as it stands.")
	}
	settle := "Record their roll-off at the judges' desk first."
	if !c.Open() {
		settle = "Reopen the results at the judges' desk, and record their roll-off."
	}
	for i := 0; i < top && i+1 < len(qualifiers); i++ {
		if q := qualifiers[i]; q.Place == qualifiers[i+1].Place {
			return events.Invalidf("There is a tie for place %d, on %d. %s", q.Place, q.Total(), settle)
		}
	}
	return nil
}
