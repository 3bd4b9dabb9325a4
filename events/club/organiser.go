package club

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

func notOrganiser(from events.Caller) error {
	if from.Dismissed {
		return events.RightEnded(events.Organiser)
	}
	return events.Refuse(events.NotAllowed, "Only an organiser can do that. Sign in first.")
}

// Organisers lists the organisers in the order that they were appointed.
func (c *Club) Organisers() []events.PlayerID { return slices.Clone(c.organisers) }

// IsOrganiser reports whether a player is an organiser now.
func (c *Club) IsOrganiser(player events.PlayerID) bool { return slices.Contains(c.organisers, player) }

// trusts asks again, on the state that is being decided on, whether the caller
// is an organiser. Two who remove each other at once must not both succeed.
func (c *Club) trusts(from events.Caller) bool {
	return from.Organiser && (from.Player == "" || c.IsOrganiser(from.Player))
}

func (c *Club) checkManages(from events.Caller, player events.PlayerID) error {
	if !c.trusts(from) {
		return notOrganiser(from)
	}
	return c.checkPlayer(player)
}
