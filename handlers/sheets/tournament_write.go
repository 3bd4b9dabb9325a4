package sheets

import (
	"strings"

	"github.com/scorehall/scorehall/events/tournament"
)

// A Tournament is a bracket, with names for its entrants.
type Tournament struct {
	*tournament.Bracket
	Entrant func(entrant int) string
}

func (t Tournament) nameValue(entrant int) value {
	if entrant <= 0 {
		return value{}
	}
	return textValue(t.Entrant(entrant))
}

// Pairings has a row for each match. A side or a winner is empty while it is not known.
func (t Tournament) Pairings() Export {
	e := Export{title: "Matches", header: strings.Fields("match round first second winner")}
	for _, m := range t.Matches {
		e.rows = append(e.rows, []value{numberValue(m.Number), numberValue(m.Round), t.nameValue(m.Sides[0]), t.nameValue(m.Sides[1]), t.nameValue(m.Victor())})
	}
	return e
}

// Places has a row for each entrant. A place is empty while it is not settled.
func (t Tournament) Places() Export {
	e := Export{title: "Places", header: strings.Fields("place name")}
	for _, s := range t.Standings() {
		e.rows = append(e.rows, []value{optionalValue(s.Place, s.Place != 0), t.nameValue(s.Entrant)})
	}
	return e
}
