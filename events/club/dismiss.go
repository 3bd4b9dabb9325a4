package club

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Dismiss ends a player's being an organiser, and takes away their password.
type Dismiss struct {
	Player events.PlayerID `json:"player"`
}

// Decide refuses to leave the club with no organiser.
func (cmd Dismiss) Decide(c *Club, from events.Caller) (events.Decision, error) {
	switch {
	case !c.trusts(from):
		return events.Decision{}, errNotOrganiser
	case !c.IsOrganiser(cmd.Player):
		return events.Decision{}, nil
	case len(c.organisers) == 1:
		return events.Decision{}, events.Invalidf("The last organiser can't be removed. Add another first.")
	}
	return events.Decision{Event: organiserDismissed(cmd), By: from.As(events.Organiser)}, nil
}

type organiserDismissed Dismiss

func (organiserDismissed) Type() string { return "club.organiser-dismissed" }

func (e organiserDismissed) apply(c *Club, _ events.Record) error {
	c.organisers = slices.DeleteFunc(c.organisers, func(player events.PlayerID) bool { return player == e.Player })
	return c.setPassword(e.Player, "", "")
}
