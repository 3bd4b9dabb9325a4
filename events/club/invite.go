package club

import (
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
)

// invitationLife is how long a link that makes an organiser works.
const invitationLife = 7 * 24 * time.Hour

// An invitation lets one person become an organiser.
type invitation struct {
	// by is the organiser who made it. One made at the command line has none,
	// and can also give an existing organiser a new password.
	by      events.PlayerID
	expires time.Time

	spent, withdrawn bool
}

// Invite makes an invitation to become an organiser.
type Invite struct{}

// Decide yields no event while the caller has an invitation open.
func (Invite) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if !c.trusts(from) {
		return events.Decision{}, notOrganiser(from)
	}
	if c.OpenInvitation(from) != 0 {
		return events.Decision{}, nil
	}
	invited := organiserInvited{Grant: events.GrantID(len(c.invitations) + 1), Expires: from.Now.Add(invitationLife)}
	return events.Decision{Event: invited, By: from.As(events.Organiser)}, nil
}

// OpenInvitation is the caller's invitation that has at least a day left, or 0.
func (c *Club) OpenInvitation(from events.Caller) events.GrantID {
	for i, invitation := range c.invitations {
		if grant := events.GrantID(i + 1); invitation.by == from.Player && c.CheckInvitation(grant, from.Now.Add(24*time.Hour)) == nil {
			return grant
		}
	}
	return 0
}

// CheckInvitation refuses an invitation that can't be taken up at that time.
func (c *Club) CheckInvitation(grant events.GrantID, now time.Time) error {
	if grant >= 1 && int(grant) <= len(c.invitations) {
		switch i := c.invitations[grant-1]; {
		case i.withdrawn:
			return events.Refuse(events.NotAllowed, "This link has been withdrawn. Ask an organiser for another.")
		case !i.spent && now.Before(i.expires) && (i.by == "" || c.IsOrganiser(i.by)):
			return nil
		}
	}
	return events.Refuse(events.NotAllowed, "This link has been used, or is too old. Ask an organiser for another, or run scorehall organiser-link on the server.")
}

// Invited is the invitation that a record made, if it made one.
func Invited(r events.Record) (events.GrantID, bool) {
	e, invited := events.Holds[organiserInvited](r)
	return e.Grant, invited
}

type organiserInvited struct {
	Grant   events.GrantID `json:"grant"`
	Expires time.Time      `json:"expires"`
}

func (organiserInvited) Type() string { return "club.organiser-invited" }

func (e organiserInvited) apply(c *Club, r events.Record) error {
	if int(e.Grant) != len(c.invitations)+1 {
		return fmt.Errorf("invitation %d is out of order", e.Grant)
	}
	c.invitations = append(c.invitations, invitation{by: r.By.Player, expires: e.Expires})
	return nil
}
