package bowling

import (
	"github.com/scorehall/scorehall/events"
)

// StarterGrant is the judge's right that starting a friendly game gives.
const StarterGrant events.GrantID = 1

// A Right is what a link lets a browser do.
type Right struct {
	// Role is Judge, or Scorer on one Lane.
	Role events.Role `json:"role"`
	Lane int         `json:"lane,omitempty"`
	// Judge is who a judge's link was issued to, if they were named.
	Judge events.Person `json:"judge,omitzero"`
}

// A Grant is a right that was issued. A judge's can be claimed once, and a
// lane's by every phone that scans its card.
type Grant struct {
	ID events.GrantID
	Right
	Revoked bool
	// Pass is the league's grant that it came from, or 0. No link leads to such a one.
	Pass events.GrantID

	// holders has the record by which each browser came to hold it.
	holders map[events.Browser]int
}

// Claimed reports whether any browser holds the grant.
func (g *Grant) Claimed() bool { return len(g.holders) > 0 }

// heldBy reports whether the browser can act under the grant.
func (g *Grant) heldBy(browser events.Browser) bool {
	return !g.Revoked && browser != "" && g.holders[browser] != 0
}

func (g *Grant) actor(browser events.Browser) events.Actor {
	return events.Actor{Role: g.Role, Browser: browser, Player: g.Judge.Player, Lane: g.Lane, Grant: g.ID}
}

// grant issues the next grant.
func (c *Competition) grant(right Right) *Grant {
	g := &Grant{ID: events.GrantID(len(c.Grants) + 1), Right: right, holders: map[events.Browser]int{}}
	c.Grants = append(c.Grants, g)
	return g
}

// Grant is the grant of that number.
func (c *Competition) Grant(id events.GrantID) (*Grant, error) {
	if id < 1 || int(id) > len(c.Grants) {
		return nil, events.Refuse(events.NotFound, "This game never issued that link.")
	}
	return c.Grants[id-1], nil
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
	case g.Revoked || g.Pass != 0:
		return events.Refuse(events.NotAllowed, "This link was withdrawn. Ask for a new one.")
	case g.Role == events.Judge && g.Claimed():
		return events.Refuse(events.NotAllowed, "This link works once, and it has been used. Ask for a new one.")
	}
	return nil
}

// Issued is the grant that the newest record issued, if it issued one. Those that a game begins with don't count.
func (c *Competition) Issued(newest events.Record) (events.GrantID, bool) {
	return events.GrantID(len(c.Grants)), newest.Type == RightIssued{}.Type() || newest.Type == LaneAdded{}.Type()
}
