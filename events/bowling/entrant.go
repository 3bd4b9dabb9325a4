package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An Entrant is a bowler, or a Baker team, as they are entered.
type Entrant struct {
	Person events.Person `json:"person,omitzero"`
	// Members take the place of Person in Baker format, in bowling order.
	Members  []events.Person `json:"members,omitempty"`
	Lane     int             `json:"lane"`
	Team     string          `json:"team,omitempty"`
	Division string          `json:"division,omitempty"`
	Average  *int            `json:"average,omitempty"`
	// Handicap is for each game. It is worked out at entry and stored, so that no later
	// result can shift it. What a command gives here counts only under Stated terms.
	Handicap int `json:"handicap,omitempty"`
	// Vacant is a place in a team that nobody fills. It has no Person, and only an import or a night has one.
	Vacant bool `json:"vacant,omitempty"`
}

// People are the bowler, or the team's members as entered.
func (e Entrant) People() []events.Person {
	if len(e.Members) > 0 {
		return e.Members
	}
	return []events.Person{e.Person}
}

// named are the People who are players. An import may have others: a vacancy, or someone who was erased.
func (e Entrant) named() []events.Person {
	if people := e.People(); !slices.Contains(people, events.Person{}) {
		return people
	}
	return slices.DeleteFunc(slices.Clone(e.Members), func(p events.Person) bool { return p == events.Person{} })
}

// admit checks an entrant against the terms, and fixes their handicap.
func (t Terms) admit(e Entrant, asWritten bool) (Entrant, *events.Refusal) {
	e.Team, e.Division = events.Tidy(e.Team), events.Tidy(e.Division)
	if !asWritten || !t.Handicap.AreStated() {
		e.Handicap = t.Handicap.For(e.Average)
	}
	if e.Vacant && (!asWritten || t.Format != Teams || e.Person != events.Person{}) {
		return e, events.Invalidf("A vacancy is nobody, and only a team in a score sheet can have one.").In("player")
	}
	if t.Format == Singles {
		e.Team = ""
	} else if refusal := events.CheckText("A team", e.Team, maxLabelLength); refusal != nil {
		return e, refusal.In("team")
	}
	if e.Division != "" {
		if refusal := events.CheckText("A division", e.Division, maxLabelLength); refusal != nil {
			return e, refusal.In("division")
		}
	}
	if (t.Format == Baker) != (len(e.Members) > 0) || (t.Format == Baker) != (e.Person.Player == "") && (!asWritten || t.Format == Baker) {
		return e, events.Invalidf("A name is needed.").In("player")
	}
	if len(e.Members) > LastFrame {
		return e, events.Invalidf("A Baker team has at most %d bowlers, one for each frame.", LastFrame).In("team")
	}
	return e, checkAverage(e.Average)
}
