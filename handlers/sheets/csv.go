package sheets

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// ResultsCSV is the standings as CSV. Name gives the name of the entry of a number.
func ResultsCSV(c *bowling.Competition, name func(entry int) string) ([]byte, error) {
	names := map[events.PlayerID]string{}
	for _, e := range c.Entries {
		names[e.Person.Player] = name(e.Number)
	}
	return Standings(Results{Competition: c, Names: func(player events.PlayerID) string { return names[player] }}).CSV()
}
