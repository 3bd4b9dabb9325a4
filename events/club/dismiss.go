package club

import (
	"slices"
	"time"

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
		return events.Decision{}, notOrganiser(from)
	case !c.IsOrganiser(cmd.Player):
		return events.Decision{}, nil
	case len(c.organisers) == 1:
		return events.Decision{}, events.Invalidf("The last organiser can't be removed. Add another first.")
	}
	return events.Decision{Event: organiserDismissed(cmd), By: from.As(events.Organiser)}, nil
}

// toldFor is how long a removed organiser's browser is told so. After that it is any visitor's.
const toldFor = 24 * time.Hour

// Dismissed reports whether a browser was lately signed out by its organiser's removal, and still is.
func (c *Club) Dismissed(browser events.Browser, now time.Time) bool {
	at, was := c.dismissed[browser]
	return was && now.Sub(at) < toldFor && c.SignedIn(browser) == ""
}

type organiserDismissed Dismiss

func (organiserDismissed) Type() string { return "club.organiser-dismissed" }

func (e organiserDismissed) apply(c *Club, r events.Record) error {
	for browser, player := range c.sessions {
		if player == e.Player {
			c.dismissed[browser] = r.At
		}
	}
	c.organisers = slices.DeleteFunc(c.organisers, func(player events.PlayerID) bool { return player == e.Player })
	return c.setPassword(e.Player, "", "")
}
