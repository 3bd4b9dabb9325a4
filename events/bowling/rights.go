package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

var (
	errNotJudge     = events.Refuse(events.NotAllowed, "Only a judge of this game can do that.")
	errOnlyWatching = events.Refuse(events.NotAllowed, "This browser can only watch this game. A judge can give you a link to keep score.")
	errOtherLane    = events.Refuse(events.NotAllowed, "This browser keeps score for another lane. Scan this lane's card to score here.")
	errNotHost      = events.Refuse(events.NotAllowed, "Only an organiser, or whoever started a friendly game, can do that.")
	errNotMatchHost = events.Refuse(events.NotAllowed, "Only the tournament's host, or an organiser, can do that.")
)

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
	return events.Actor{}, c.refuse(from, 0, errNotJudge)
}

// EndedRight is the caller's withdrawn right to judge, or to keep score on that
// lane. It is empty if they never had one. They may hold another by now.
func (c *Competition) EndedRight(from events.Caller, lane int) events.Role {
	if from.Dismissed {
		return events.Organiser
	}
	for _, g := range slices.Backward(c.Grants) {
		if g.Revoked && g.holders[from.Browser] != 0 && (g.Role == events.Judge || g.Lane == lane) {
			return g.Role
		}
	}
	return ""
}

// refuse tells a caller that their right has ended, or else gives the usual refusal.
func (c *Competition) refuse(from events.Caller, lane int, usual *events.Refusal) error {
	if role := c.EndedRight(from, lane); role != "" {
		return events.RightEnded(role)
	}
	return usual
}

// openJudge is the caller acting as a judge while scores can still change.
func (c *Competition) openJudge(from events.Caller) (events.Actor, error) {
	by, err := c.Judge(from)
	if err != nil {
		return by, err
	}
	return by, c.checkOpen()
}

// judgedEntry is the caller as a judge of an open competition, and the entry that they act on.
func (c *Competition) judgedEntry(entry int, from events.Caller) (*Entry, events.Actor, error) {
	by, err := c.fieldJudge(from)
	if err != nil {
		return nil, by, err
	}
	e, err := c.Entry(entry)
	return e, by, err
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
		return events.Actor{}, c.refuse(from, l.Number, errOtherLane)
	}
	return events.Actor{}, c.refuse(from, l.Number, errOnlyWatching)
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
// organiser, a league's secretary, a tournament's host, or the judge who started a friendly game.
func (c *Competition) Host(from events.Caller) (events.Actor, error) {
	if by, keeps := c.keeper(from); keeps {
		return by, nil
	}
	if by, err := c.Judge(from); err == nil && (!c.Official || c.Fixture != nil) && by.Grant == StarterGrant {
		return by, nil
	}
	if from.Dismissed {
		return events.Actor{}, events.RightEnded(events.Organiser)
	}
	if c.IsNight() {
		return events.Actor{}, errNotKeeper
	}
	if c.Fixture != nil {
		return events.Actor{}, errNotMatchHost
	}
	return events.Actor{}, errNotHost
}

func (c *Competition) holdsAnyRight(from events.Caller) bool {
	return from.Organiser || slices.ContainsFunc(c.Grants, func(g *Grant) bool { return g.heldBy(from.Browser) })
}

// Vouches reports whether the actor may enter people who are not at their device, as an official competition's judges do.
func (c *Competition) Vouches(by events.Actor) bool {
	return c.Official && by.Role == events.Judge && (c.Fixture == nil || c.Fixture.Official)
}
