package bowling

import "github.com/scorehall/scorehall/events"

// An Entrant is a bowler, or a Baker team, as they are entered.
type Entrant struct {
	Person events.Person `json:"person,omitzero"`
	// Members take the place of Person in Baker format, in bowling order.
	Members  []events.Person `json:"members,omitempty"`
	Lane     int             `json:"lane"`
	Team     string          `json:"team,omitempty"`
	Division string          `json:"division,omitempty"`
	Average  *int            `json:"average,omitempty"`
	// Handicap is for each game. It is worked out at entry and stored, so that
	// no later result can shift it. Whatever a command gives here is ignored.
	Handicap int `json:"handicap,omitempty"`
}

// People are the bowler, or the team's members as entered.
func (e Entrant) People() []events.Person {
	if len(e.Members) > 0 {
		return e.Members
	}
	return []events.Person{e.Person}
}

// admit checks an entrant against the terms, and fixes their handicap.
func (t Terms) admit(e Entrant) (Entrant, *events.Refusal) {
	e.Team, e.Division, e.Handicap = events.Tidy(e.Team), events.Tidy(e.Division), t.Handicap.For(e.Average)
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
	if (t.Format == Baker) != (len(e.Members) > 0) || (t.Format == Baker) != (e.Person.Player == "") {
		return e, events.Invalidf("A name is needed.").In("player")
	}
	if len(e.Members) > LastFrame {
		return e, events.Invalidf("A Baker team has at most %d bowlers, one for each frame.", LastFrame).In("team")
	}
	return e, checkAverage(e.Average)
}
