package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

var errNotKeeper = events.Refuse(events.NotAllowed, "Only an organiser or the league's secretary can do that.")

// UsePass brings a right that the caller has in the league into one night, where an audit of the night can
// see it. A team's card keeps score on a lane. A secretary judges, and does what an organiser would.
// The site sends it only for a browser that holds that right in the league.
type UsePass struct {
	// Pass is the number of the league's grant.
	Pass events.GrantID `json:"league_grant"`
	Right
}

// Decide yields no event when the browser can do all that already.
func (cmd UsePass) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	_, lacks := c.Host(from)
	switch lane, noLane := c.Lane(cmd.Lane); {
	case !c.IsNight():
		return events.Decision{}, errNoNight
	case cmd.Pass > 0 && cmd.Role == events.Judge && cmd.Lane == 0:
	case cmd.Pass > 0 && noLane == nil && cmd.Right == Right{Role: events.Scorer, Lane: lane.Number}:
		_, lacks = c.Scorer(lane, from)
	default:
		return events.Decision{}, events.Invalidf("A league's right is a secretary's, or a card's for one lane.")
	}
	if lacks == nil {
		return events.Decision{}, nil
	}
	g := c.grantOf(cmd)
	if g == nil {
		g = &Grant{ID: events.GrantID(len(c.Grants) + 1), Right: cmd.Right}
	}
	return events.Decision{Event: PassUsed(cmd), By: g.actor(from.Browser)}, nil
}

func (c *Competition) grantOf(use UsePass) *Grant {
	if i := slices.IndexFunc(c.Grants, func(g *Grant) bool { return g.Pass == use.Pass && g.Right == use.Right && !g.Revoked }); i >= 0 {
		return c.Grants[i]
	}
	return nil
}

// PassUsed adds the record's browser to the holders of the pass's grant, which it issues if need be.
type PassUsed UsePass

// Type is the stored name.
func (PassUsed) Type() string { return "bowling.pass-used" }

func (e PassUsed) command() command { return UsePass(e) }

func (e PassUsed) apply(c *Competition, r events.Record) error {
	g := c.grantOf(UsePass(e))
	if g == nil {
		if err := (RightIssued{Grant: events.GrantID(len(c.Grants) + 1), Right: e.Right}).apply(c, r); err != nil {
			return err
		}
		g = c.Grants[len(c.Grants)-1]
	}
	g.Pass, g.holders[r.By.Browser] = e.Pass, r.N
	return nil
}

// honours reports whether any grant that came from a league's is in force.
func (c *Competition) honours(pass events.GrantID) bool {
	return pass > 0 && slices.ContainsFunc(c.Grants, func(g *Grant) bool { return g.Pass == pass && !g.Revoked })
}

// WithdrawPass revokes every grant that came from one of the league's.
type WithdrawPass struct {
	Pass events.GrantID `json:"league_grant"`
}

// Decide yields no event when there is none.
func (cmd WithdrawPass) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.Host(from)
	if err != nil || !c.honours(cmd.Pass) {
		return events.Decision{}, err
	}
	return events.Decision{Event: PassWithdrawn(cmd), By: by}, nil
}

// PassWithdrawn ends those grants.
type PassWithdrawn WithdrawPass

// Type is the stored name.
func (PassWithdrawn) Type() string { return "bowling.pass-withdrawn" }

func (e PassWithdrawn) command() command { return WithdrawPass(e) }

func (e PassWithdrawn) apply(c *Competition, _ events.Record) error {
	for _, g := range c.Grants {
		g.Revoked = g.Revoked || g.Pass == e.Pass
	}
	return nil
}

// keeper is the caller acting as an organiser, or as the secretary of a night's league.
func (c *Competition) keeper(from events.Caller) (by events.Actor, is bool) {
	if from.Organiser {
		return from.As(events.Organiser), true
	}
	for _, g := range c.Grants {
		if g.Pass != 0 && g.Role == events.Judge && g.heldBy(from.Browser) {
			return g.actor(from.Browser), true
		}
	}
	return by, false
}
