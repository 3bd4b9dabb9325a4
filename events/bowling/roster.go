package bowling

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
)

var errEntered = events.Invalidf("That bowler is entered already.").In("player")

// A roster checks entrants against those before them.
type roster struct {
	terms     Terms
	onLane    []int
	entered   map[events.PlayerID]bool
	teams     []string
	divisions []string
	// asWritten is as in Import.
	asWritten bool
}

func newRoster(terms Terms, lanes int) *roster {
	return &roster{terms: terms, onLane: make([]int, lanes), entered: map[events.PlayerID]bool{}}
}

// roster is those who are entered already. Whoever has left takes no room on a lane.
func (c *Competition) roster() *roster {
	r := newRoster(c.Terms, len(c.Lanes))
	for _, e := range c.Competitors() {
		r.note(e.Entrant)
		for _, substitute := range e.Lineup(c.Games) {
			r.entered[substitute.Player] = true
		}
		if e.Withdrawn || e.Until < c.Games {
			r.onLane[e.Lane-1]--
		}
	}
	return r
}

func (r *roster) note(e Entrant) {
	r.onLane[e.Lane-1]++
	for _, person := range e.People() {
		r.entered[person.Player] = true
	}
	r.teams, r.divisions = appendNew(r.teams, e.Team), appendNew(r.divisions, e.Division)
}

func (r *roster) add(e Entrant) (Entrant, *events.Refusal) {
	e, refusal := r.terms.admit(e, r.asWritten)
	if refusal != nil {
		return e, refusal
	}
	team := spelledAsIn(r.teams, e.Team)
	if r.terms.Format == Baker && slices.Contains(r.teams, team) {
		return e, events.Invalidf("%s is entered already.", team).In("team")
	}
	e.Team, e.Division = team, spelledAsIn(r.divisions, e.Division)
	if refusal := cmp.Or(r.checkNew(e.People()...), r.checkRoom(e.Lane)); refusal != nil {
		return e, refusal
	}
	r.note(e)
	return e, nil
}

func (r *roster) checkNew(people ...events.Person) *events.Refusal {
	if len(r.entered)+len(people) > MaxEntries {
		return events.Invalidf("A competition takes at most %d bowlers.", MaxEntries).In("player")
	}
	if !r.asWritten && slices.ContainsFunc(people, func(p events.Person) bool { return r.entered[p.Player] }) {
		return errEntered
	}
	return nil
}

func (r *roster) checkRoom(lane int) *events.Refusal {
	switch {
	case lane < 1 || lane > len(r.onLane):
		return events.Invalidf("Choose one of the lanes.").In("lane")
	case r.onLane[lane-1] < MaxOnLane:
		return nil
	case r.terms.Official:
		return events.Invalidf("A lane takes at most %d bowlers. Choose another, or add lanes.", MaxOnLane).In("lane")
	default:
		return events.Invalidf("A game takes at most %d bowlers.", MaxOnLane).In("player")
	}
}

// spelledAsIn makes "pin pals" the same team as "Pin Pals".
func spelledAsIn(known []string, name string) string {
	if i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, name) }); i >= 0 {
		return known[i]
	}
	return name
}

func appendNew(names []string, name string) []string {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}
