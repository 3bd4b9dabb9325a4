package club

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Add lists a registered player who has not played yet. Anyone may.
type Add struct {
	Player events.PlayerID `json:"player"`
}

// Decide yields no event for someone who was added before.
func (cmd Add) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if slices.Contains(c.added, cmd.Player) {
		return events.Decision{}, nil
	}
	return events.Decision{Event: playerAdded(cmd), By: from.As(events.Anyone)}, nil
}

type playerAdded Add

func (playerAdded) Type() string { return "club.player-added" }

func (e playerAdded) apply(c *Club, _ events.Record) error {
	c.added = append(c.added, e.Player)
	return nil
}

// Added lists those who were added by name, in order. It only ever grows.
func (c *Club) Added() []events.PlayerID { return c.added }
