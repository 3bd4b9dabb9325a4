package club

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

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
