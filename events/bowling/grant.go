package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Issue makes a right that a link can then carry.
type Issue struct {
	Right
}

// Decide yields no event while an unclaimed grant of the same right exists,
// so asking twice shows one link.
func (cmd Issue) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.Host(from)
	if err != nil {
		return events.Decision{}, err
	}
	forLane := c.Official && cmd.Right == Right{Role: events.Scorer, Lane: cmd.Lane} && cmd.Lane >= 1 && cmd.Lane <= len(c.Lanes)
	switch {
	case forLane:
	case cmd.Role != events.Judge || cmd.Lane != 0:
		return events.Decision{}, events.Invalidf("A link is for a judge, or for one lane of a competition.")
	case c.Official && cmd.Judge.Player == "":
		return events.Decision{}, events.Invalidf("Give the judge's name. It is shown with their corrections.").In("player")
	}
	if _, open := c.OpenGrant(cmd.Right); open {
		return events.Decision{}, nil
	}
	return events.Decision{Event: RightIssued{Grant: events.GrantID(len(c.Grants) + 1), Right: cmd.Right}, By: by}, nil
}

// OpenGrant is the grant of this right that can still be claimed, if there is one.
func (c *Competition) OpenGrant(right Right) (*Grant, bool) {
	for _, g := range c.Grants {
		if g.Right == right && g.checkClaimable() == nil {
			return g, true
		}
	}
	return nil, false
}

// checkClaimable refuses a grant that no further browser can claim.
func (g *Grant) checkClaimable() error {
	switch {
	case g.Revoked:
		return events.Refuse(events.NotAllowed, "This link was withdrawn. Ask for a new one.")
	case g.Role == events.Judge && g.Claimed():
		return events.Refuse(events.NotAllowed, "This link works once, and it has been used. Ask for a new one.")
	}
	return nil
}

// RightIssued makes a grant. Its link is signed, so the log does not give it away.
type RightIssued struct {
	Grant events.GrantID `json:"grant"`
	Right
}

// Type is the stored name.
func (RightIssued) Type() string { return "bowling.right-issued" }

func (e RightIssued) command() command { return Issue{Right: e.Right} }

func (e RightIssued) apply(c *Competition, _ events.Record) error {
	if int(e.Grant) != len(c.Grants)+1 {
		return fmt.Errorf("grant %d is out of order", e.Grant)
	}
	if e.Role == events.Scorer && (e.Lane < 1 || e.Lane > len(c.Lanes)) {
		return fmt.Errorf("there is no lane %d", e.Lane)
	}
	c.grant(e.Right)
	if e.Judge.Player != "" {
		c.people = append(c.people, e.Judge)
	}
	return nil
}

// Claim gives the caller's browser a grant. The site sends it only for a link
// whose signature it has checked.
type Claim struct {
	Grant events.GrantID `json:"grant"`
}

// Decide yields no event, and spends nothing, when the browser has that right already.
func (cmd Claim) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	g, err := c.Grant(cmd.Grant)
	if err != nil || g.heldBy(from.Browser) {
		return events.Decision{}, err
	}
	if err := g.checkClaimable(); err != nil {
		return events.Decision{}, err
	}
	if _, err := c.Judge(from); err == nil {
		return events.Decision{}, nil
	}
	return events.Decision{Event: RightClaimed(cmd), By: g.actor(from.Browser)}, nil
}

// RightClaimed adds the record's browser to the holders of a grant.
type RightClaimed Claim

// Type is the stored name.
func (RightClaimed) Type() string { return "bowling.right-claimed" }

func (e RightClaimed) command() command { return Claim(e) }

func (e RightClaimed) apply(c *Competition, r events.Record) error {
	g, err := c.Grant(e.Grant)
	if err == nil {
		g.holders[r.By.Browser] = r.N
	}
	return err
}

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
