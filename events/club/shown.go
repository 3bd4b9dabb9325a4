package club

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// Selves stands for a player and everyone who is merged into them, as a form carries it.
func (c *Club) Selves(player events.PlayerID) string {
	var ids []string
	for _, self := range c.rulings.Selves(player) {
		ids = append(ids, string(self))
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

// AsShown is a command about a player and those merged into them, from a form that named them all.
type AsShown struct {
	Command events.Command[*Club]
	Player  events.PlayerID
	// Selves is what [Club.Selves] gave when the form was drawn.
	Selves string
}

// Decide refuses to act on anyone whom the form did not name.
func (cmd AsShown) Decide(c *Club, from events.Caller) (events.Decision, error) {
	decision, err := cmd.Command.Decide(c, from)
	if err == nil && decision.Event != nil && c.Selves(cmd.Player) != cmd.Selves {
		return events.Decision{}, events.Refuse(events.Stale, "Nothing was done, because players were merged or separated after this page was opened. Check the names again.")
	}
	return decision, err
}
