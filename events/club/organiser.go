package club

import (
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

var errNotOrganiser = events.Refuse(events.NotAllowed, "Only an organiser can do that. Sign in first.")

// Organisers lists the organisers in the order that they were appointed.
func (c *Club) Organisers() []events.PlayerID { return slices.Clone(c.organisers) }

// IsOrganiser reports whether a player is an organiser now.
func (c *Club) IsOrganiser(player events.PlayerID) bool { return slices.Contains(c.organisers, player) }

// Appoint spends an invitation: it makes a player an organiser with a password,
// and signs the caller's browser in as them. The site sends it only for a link
// whose signature it has checked.
type Appoint struct {
	Grant  events.GrantID  `json:"grant"`
	Player events.PlayerID `json:"player"`
	// Secret names the password's hash, which is kept outside the log.
	Secret SecretName `json:"secret"`
}

// Decide gives a locked name only to its owner, who is signed in. A link from the
// command line can also give an organiser a new password.
func (cmd Appoint) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if err := c.CheckInvitation(cmd.Grant, from.Now); err != nil {
		return events.Decision{}, err
	}
	recovers := c.IsOrganiser(cmd.Player) && c.invitations[cmd.Grant-1].by == ""
	owns := !c.IsOrganiser(cmd.Player) && c.SignedIn(from.Browser) == cmd.Player
	if c.Secret(cmd.Player) != "" && !recovers && !owns {
		return events.Decision{}, events.Invalidf("That name has a password already. Choose another name, or if it is yours, sign in under Players first.").In("player")
	}
	if c.rulings.Who(cmd.Player) != cmd.Player {
		return events.Decision{}, ErrNoPlayer
	}
	by := events.Actor{Role: events.Organiser, Browser: from.Browser, Player: cmd.Player, Grant: cmd.Grant}
	return events.Decision{Event: organiserAppointed(cmd), By: by}, nil
}

type organiserAppointed Appoint

func (organiserAppointed) Type() string { return "club.organiser-appointed" }

func (e organiserAppointed) apply(c *Club, r events.Record) error {
	if e.Grant < 1 || int(e.Grant) > len(c.invitations) {
		return fmt.Errorf("there is no invitation %d", e.Grant)
	}
	if err := c.setPassword(e.Player, e.Secret, r.By.Browser); err != nil {
		return err
	}
	c.invitations[e.Grant-1].spent = true
	if !c.IsOrganiser(e.Player) {
		c.organisers = append(c.organisers, e.Player)
	}
	return nil
}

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

// trusts asks again, on the state that is being decided on, whether the caller
// is an organiser. Two who remove each other at once must not both succeed.
func (c *Club) trusts(from events.Caller) bool {
	return from.Organiser && (from.Player == "" || c.IsOrganiser(from.Player))
}

type organiserDismissed Dismiss

func (organiserDismissed) Type() string { return "club.organiser-dismissed" }

func (e organiserDismissed) apply(c *Club, _ events.Record) error {
	c.organisers = slices.DeleteFunc(c.organisers, func(player events.PlayerID) bool { return player == e.Player })
	return c.setPassword(e.Player, "", "")
}
