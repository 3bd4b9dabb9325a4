package sheets

import (
	"fmt"
	"math"
	"regexp"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

// KnownNames are the club's players, and any other names in the sheet that lead to one of them.
func (s ScoreSheet) KnownNames(people *projections.Club) []string {
	names := people.Names(math.MaxInt)
	for _, c := range s.Competitions {
		for _, name := range c.names {
			if player := people.Find(name); player != "" && club.KeyOf(people.Name(player)) != club.KeyOf(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// erasedName is what an export shows in place of a name that was erased.
var erasedName = regexp.MustCompile(`^Entry \d+$`)

// CheckPlayers refuses names that can't be stored as they are. It covers every
// date, so that none is stored when a later one would fail.
func (s ScoreSheet) CheckPlayers(people *projections.Club) error {
	var problems Problems
	for _, c := range s.Competitions {
		entered := map[events.PlayerID]string{}
		for _, name := range c.names {
			switch player := people.Find(name); {
			case player == "" && erasedName.MatchString(name):
				problems = append(problems, Problem{Message: name + " stands for a player who was erased. Remove their rows, or give them a name."})
			case player != "" && entered[player] != "":
				problems = append(problems, Problem{Message: fmt.Sprintf(
					"%s and %s both bowl on %s, but have been merged into one player. Keep one, or part them first.", entered[player], name, c.sheet.Date)})
			default:
				entered[player] = name
			}
		}
	}
	if len(problems) > 0 {
		return problems
	}
	return nil
}
