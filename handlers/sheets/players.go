package sheets

import (
	"fmt"
	"regexp"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
)

// erasedName is what an export shows in place of a name that was erased.
// A Baker team's member has a second number.
var erasedName = regexp.MustCompile(`^Entry \d+(\.\d+)?$`)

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
					"%s and %s both bowl on %s, but have been merged into one player. Keep one, or separate them first.", entered[player], name, c.sheet.Date)})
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
