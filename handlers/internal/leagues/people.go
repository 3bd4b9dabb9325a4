package leagues

import (
	"fmt"
	"math"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/views"
)

// A cast finds the people whom a form names. Someone new stands in for themselves until they are registered.
type cast struct {
	site *web.Site
	// newNames are those that no player has, and standIns their people for now.
	newNames []string
	standIns []events.Person
	byKey    map[club.NameKey]events.Person
}

// person refuses a name that the club would not take, at a row of the fields called player.
func (c *cast) person(name string, row int) (events.Person, error) {
	if problem := views.ProblemOf(club.CheckNames([]string{name})); problem.Message != "" {
		return events.Person{}, events.Invalidf("%s", problem.Message).InRow("player", row)
	}
	if standIn, known := c.byKey[club.KeyOf(name)]; known {
		return standIn, nil
	}
	person := c.site.Commands.Recognise([]string{name})[0]
	if c.site.Hall.Club.Name(person.Player) == "" {
		c.newNames, c.standIns = append(c.newNames, events.Tidy(name)), append(c.standIns, person)
		if c.byKey == nil {
			c.byKey = map[club.NameKey]events.Person{}
		}
		c.byKey[club.KeyOf(name)] = person
	}
	return person, nil
}

func (c *cast) name(player events.PlayerID) string {
	if i := slices.IndexFunc(c.standIns, func(p events.Person) bool { return p.Player == player }); i >= 0 {
		return c.newNames[i]
	}
	return c.site.Hall.Club.Name(player)
}

// remarks name each newcomer who is nearly someone else. If all is set, they name the other newcomers too.
func (c *cast) remarks(all bool) (remarks []string) {
	for i, near := range sheets.Near(c.newNames, c.site.Hall.Club.Names(math.MaxInt)) {
		if near != "" {
			remarks = append(remarks, fmt.Sprintf("%s would be a new player, and is nearly %s. If they are the same person, go back and mend the name.", c.newNames[i], near))
		} else if all {
			remarks = append(remarks, c.newNames[i]+" is a new player.")
		}
	}
	return remarks
}
