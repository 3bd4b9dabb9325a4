package bowling

import (
	"slices"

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

var errOnlyWatching = events.Refuse(events.NotAllowed, "This browser can only watch this game. A judge can give you a link to keep score.")

// Judge is the caller acting as a judge, or a refusal.
func (c *Competition) Judge(from events.Caller) (events.Actor, error) {
	if from.Organiser {
		return from.As(events.Organiser), nil
	}
	for _, g := range c.Grants {
		if g.Role == events.Judge && g.heldBy(from.Browser) {
			return g.actor(from.Browser), nil
		}
	}
	return events.Actor{}, events.Refuse(events.NotAllowed, "Only a judge of this game can do that.")
}

// openJudge is the caller acting as a judge while scores can still change.
func (c *Competition) openJudge(from events.Caller) (events.Actor, error) {
	by, err := c.Judge(from)
	if err != nil {
		return by, err
	}
	return by, c.checkOpen()
}

// Scorer is the caller keeping score on a lane, or a refusal. A judge may, on every lane.
func (c *Competition) Scorer(l *Lane, from events.Caller) (events.Actor, error) {
	if by, err := c.Judge(from); err == nil {
		return by, nil
	}
	for _, g := range c.Grants {
		if g.Lane == l.Number && g.heldBy(from.Browser) {
			return g.actor(from.Browser), nil
		}
	}
	if c.holdsAnyRight(from) {
		return events.Actor{}, events.Refuse(events.NotAllowed, "This browser keeps score for another lane. Scan this lane's card to score here.")
	}
	return events.Actor{}, errOnlyWatching
}

// ScoredBy is the lane whose card the browser holds, or 0. Of several, it is the one claimed last.
func (c *Competition) ScoredBy(browser events.Browser) (lane int) {
	latest := 0
	for _, g := range c.Grants {
		if g.Role == events.Scorer && g.heldBy(browser) && g.holders[browser] > latest {
			lane, latest = g.Lane, g.holders[browser]
		}
	}
	return lane
}

// Host is the caller acting as whoever hands out rights, or a refusal: an
// organiser, or the judge who started a friendly game.
func (c *Competition) Host(from events.Caller) (events.Actor, error) {
	by, err := c.Judge(from)
	if err == nil && (by.Role == events.Organiser || !c.Official && by.Grant == StarterGrant) {
		return by, nil
	}
	return events.Actor{}, events.Refuse(events.NotAllowed, "Only an organiser, or whoever started a friendly game, can do that.")
}

func (c *Competition) holdsAnyRight(from events.Caller) bool {
	return from.Organiser || slices.ContainsFunc(c.Grants, func(g *Grant) bool { return g.heldBy(from.Browser) })
}
