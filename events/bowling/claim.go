package bowling

import (
	"github.com/scorehall/scorehall/events"
)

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
