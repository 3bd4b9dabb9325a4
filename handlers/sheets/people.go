package sheets

import (
	"cmp"
	"fmt"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

// A cast is the different players behind some names.
type cast struct {
	// names has one for each player.
	names []string
	// places has, for each of the names that were given, its index there, or -1 if it is nobody's.
	places []int
}

// castOf takes two names of one merged player for that player, and an erased name for nobody.
func castOf(names []string, people *projections.Club) (c cast) {
	seen := map[string]int{}
	for _, name := range names {
		player := people.Find(name)
		key := cmp.Or(string(player), string(club.KeyOf(name)))
		if _, again := seen[key]; name == "" || player == "" && erasedName.MatchString(name) {
			seen[key] = -1
		} else if !again {
			seen[key], c.names = len(c.names), append(c.names, name)
		}
		c.places = append(c.places, seen[key])
	}
	return c
}

// spread has a person for each of the names that were given, from one for each player.
func (c cast) spread(players []events.Person) []events.Person {
	people := make([]events.Person, len(c.places))
	for i, place := range c.places {
		if place >= 0 {
			people[i] = players[place]
		}
	}
	return people
}

// PlayerNotes are about names that are not one player each.
func (s ScoreSheet) PlayerNotes(people *projections.Club) []Problem {
	var notes Problems
	for _, c := range s.Competitions {
		players, next := castOf(c.names, people), 0
		for i, name := range c.names {
			switch place := players.places[i]; {
			case place == next:
				next++
			case place >= 0:
				notes = append(notes, Problem{Message: fmt.Sprintf("%s is the same player as %s above, so both entries count for that player.", name, players.names[place])})
			case name != "":
				notes = append(notes, Problem{Message: name + " stands for a player who was erased. Their scores are in the results, and in nobody's figures."})
			}
		}
	}
	return notes.gathered()
}
