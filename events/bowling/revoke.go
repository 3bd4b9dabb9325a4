package bowling

import (
	"github.com/scorehall/scorehall/events"
)

// Revoke withdraws a grant from everyone who holds it, and ends its link.
type Revoke struct {
	Grant events.GrantID `json:"grant"`
}

// Decide yields no event when the grant was revoked already.
func (cmd Revoke) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.Host(from)
	if err != nil {
		return events.Decision{}, err
	}
	g, err := c.Grant(cmd.Grant)
	switch {
	case err != nil || g.Revoked:
		return events.Decision{}, err
	case g.ID == by.Grant:
		return events.Decision{}, events.Invalidf("You can't withdraw your own right.")
	}
	return events.Decision{Event: RightRevoked(cmd), By: by}, nil
}

// RightRevoked ends a grant.
type RightRevoked Revoke

// Type is the stored name.
func (RightRevoked) Type() string { return "bowling.right-revoked" }

func (e RightRevoked) command() command { return Revoke(e) }

func (e RightRevoked) apply(c *Competition, _ events.Record) error {
	g, err := c.Grant(e.Grant)
	if err == nil {
		g.Revoked = true
	}
	return err
}
