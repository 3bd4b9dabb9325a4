package club

import (
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
)

// Withdraw makes an invitation's link stop working. Any organiser may, whoever made it.
type Withdraw struct {
	Grant events.GrantID `json:"grant"`
}

// Decide refuses an invitation that was used, since withdrawing it would remove nobody.
func (cmd Withdraw) Decide(c *Club, from events.Caller) (events.Decision, error) {
	switch {
	case !c.trusts(from):
		return events.Decision{}, notOrganiser(from)
	case cmd.Grant < 1 || int(cmd.Grant) > len(c.invitations):
		return events.Decision{}, events.Refuse(events.NotFound, "There is no such invitation.")
	case c.invitations[cmd.Grant-1].spent:
		return events.Decision{}, events.Refuse(events.Stale, "That invitation has been used already. If the wrong person has it, remove them as an organiser.")
	case c.invitations[cmd.Grant-1].withdrawn:
		return events.Decision{}, nil
	}
	return events.Decision{Event: invitationWithdrawn(cmd), By: from.As(events.Organiser)}, nil
}

type invitationWithdrawn Withdraw

func (invitationWithdrawn) Type() string { return "club.invitation-withdrawn" }

func (e invitationWithdrawn) apply(c *Club, _ events.Record) error {
	if e.Grant < 1 || int(e.Grant) > len(c.invitations) {
		return fmt.Errorf("there is no invitation %d", e.Grant)
	}
	c.invitations[e.Grant-1].withdrawn = true
	return nil
}

// A PendingInvitation is one whose link still works.
type PendingInvitation struct {
	Grant events.GrantID
	// By is the name of the organiser who made it, or empty if it was made at the command line.
	By      string
	Expires time.Time
}

// PendingInvitations lists them, the oldest first.
func (c *Club) PendingInvitations(now time.Time) (pending []PendingInvitation) {
	for i, invitation := range c.invitations {
		if grant := events.GrantID(i + 1); c.CheckInvitation(grant, now) == nil {
			pending = append(pending, PendingInvitation{Grant: grant, By: c.Name(invitation.by), Expires: invitation.expires})
		}
	}
	return pending
}
