package league

import (
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Right is what a link lets a browser do, for the whole season.
type Right struct {
	// Role is Secretary, or Scorer for one Team's card.
	Role      events.Role   `json:"role"`
	Team      int           `json:"team,omitempty"`
	Secretary events.Person `json:"secretary,omitzero"`
}

// A Grant is a right that was issued. A secretary's can be claimed once, and a card by every phone that scans it.
type Grant struct {
	ID events.GrantID
	Right
	Revoked bool
	Holders []events.Browser
}

// heldBy reports whether the browser can act under the grant.
func (g Grant) heldBy(browser events.Browser) bool {
	return !g.Revoked && browser != "" && slices.Contains(g.Holders, browser)
}

func (g Grant) actor(browser events.Browser) events.Actor {
	return events.Actor{Role: g.Role, Browser: browser, Player: g.Secretary.Player, Grant: g.ID}
}

// Claimable reports whether a further browser can claim the grant.
func (g Grant) Claimable() bool {
	return !g.Revoked && (g.Role == events.Scorer || len(g.Holders) == 0)
}

// Grant is the grant of that number.
func (l *League) Grant(id events.GrantID) (Grant, error) {
	if id < 1 || int(id) > len(l.Grants) {
		return Grant{}, events.Refuse(events.NotFound, "This league never issued that link.")
	}
	return l.Grants[id-1], nil
}

// OpenGrant is the grant of this right that can still be claimed, if there is one.
func (l *League) OpenGrant(right Right) (Grant, bool) {
	if i := slices.IndexFunc(l.Grants, func(g Grant) bool { return g.Right == right && g.Claimable() }); i >= 0 {
		return l.Grants[i], true
	}
	return Grant{}, false
}

// Cards are the teams' cards that a browser holds.
func (l *League) Cards(browser events.Browser) []Grant {
	return slices.DeleteFunc(slices.Clone(l.Grants), func(g Grant) bool { return g.Role != events.Scorer || !g.heldBy(browser) })
}

// Keeper is the caller acting as an organiser or as the league's secretary, or a refusal.
func (l *League) Keeper(from events.Caller) (events.Actor, error) {
	if from.Organiser {
		return from.As(events.Organiser), nil
	}
	refusal := events.Refuse(events.NotAllowed, "Only an organiser or this league's secretary can do that.")
	for _, g := range l.Grants {
		if g.Role == events.Secretary && g.heldBy(from.Browser) {
			return g.actor(from.Browser), nil
		} else if g.Role == events.Secretary && slices.Contains(g.Holders, from.Browser) {
			refusal = events.Refuse(events.NotAllowed, "Your right as this league's secretary has ended, because your link was withdrawn. You can still watch.")
		}
	}
	if from.Dismissed {
		refusal = events.RightEnded(events.Organiser)
	}
	return events.Actor{}, refusal
}

// Vouches reports whether the actor may list people who are not at their device.
func (*League) Vouches(by events.Actor) bool { return by.Role == events.Secretary }

// handsOut is the caller as someone who may issue or withdraw a right. Only an organiser makes a secretary.
func (l *League) handsOut(right Right, from events.Caller) (events.Actor, error) {
	by, err := l.Keeper(from)
	if err == nil && right.Role == events.Secretary && by.Role != events.Organiser {
		err = events.Refuse(events.NotAllowed, "Only an organiser can give or withdraw a secretary's link.")
	}
	return by, err
}

// Issue makes a right that a link can then carry.
type Issue struct{ Right }

// Decide yields no event while the same right can still be claimed, so asking twice shows one link.
func (cmd Issue) Decide(l *League, from events.Caller) (events.Decision, error) {
	by, err := l.handsOut(cmd.Right, from)
	switch _, open := l.OpenGrant(cmd.Right); {
	case err != nil || open:
		return events.Decision{}, err
	case cmd.Right == Right{Role: events.Scorer, Team: cmd.Team}:
		err = l.CheckTeam(cmd.Team)
	case cmd.Role != events.Secretary || cmd.Team != 0 || cmd.Secretary.Player == "":
		err = events.Invalidf("Give the secretary's name. It is shown with their changes.").In("player")
	}
	return events.Decision{Event: RightIssued{Grant: events.GrantID(len(l.Grants) + 1), Right: cmd.Right}, By: by}, err
}

// RightIssued makes a grant. Its link is signed, so the log does not give it away.
type RightIssued struct {
	Grant events.GrantID `json:"grant"`
	Right
}

// Type is the stored name.
func (RightIssued) Type() string { return "league.right-issued" }

func (e RightIssued) command() command { return Issue{e.Right} }

func (e RightIssued) apply(l *League, _ events.Record) error {
	if int(e.Grant) != len(l.Grants)+1 {
		return fmt.Errorf("grant %d is out of order", e.Grant)
	}
	if l.Grants = with(l.Grants, Grant{ID: e.Grant, Right: e.Right}); e.Secretary.Player != "" {
		l.note(e.Secretary)
	}
	return nil
}

// Issued is the grant that the newest record issued, if it issued one.
func (l *League) Issued(newest events.Record) (events.GrantID, bool) {
	return events.GrantID(len(l.Grants)), newest.Type == RightIssued{}.Type()
}

// Claim gives the caller's browser a grant. The site sends it only for a link whose signature it has checked.
type Claim struct {
	Grant events.GrantID `json:"grant"`
}

// Decide yields no event, and spends nothing, when the browser has that right or runs the league already.
func (cmd Claim) Decide(l *League, from events.Caller) (events.Decision, error) {
	g, err := l.Grant(cmd.Grant)
	switch _, notKeeper := l.Keeper(from); {
	case err != nil || g.heldBy(from.Browser):
		return events.Decision{}, err
	case g.Revoked:
		return events.Decision{}, events.Refuse(events.NotAllowed, "This link was withdrawn. Ask for a new one.")
	case !g.Claimable():
		return events.Decision{}, events.Refuse(events.NotAllowed, "This link works once, and it has been used. Ask for a new one.")
	case notKeeper == nil:
		return events.Decision{}, nil
	}
	return events.Decision{Event: RightClaimed(cmd), By: g.actor(from.Browser)}, nil
}

// RightClaimed adds the record's browser to the holders of a grant.
type RightClaimed Claim

// Type is the stored name.
func (RightClaimed) Type() string { return "league.right-claimed" }

func (e RightClaimed) command() command { return Claim(e) }

func (e RightClaimed) apply(l *League, r events.Record) error {
	return l.alter(e.Grant, func(g *Grant) { g.Holders = with(g.Holders, r.By.Browser) })
}

func (l *League) alter(id events.GrantID, alter func(*Grant)) error {
	_, err := l.Grant(id)
	if err == nil {
		l.Grants = slices.Clone(l.Grants)
		alter(&l.Grants[id-1])
	}
	return err
}

// Revoke withdraws a grant from everyone who holds it, and ends its link.
type Revoke struct {
	Grant events.GrantID `json:"grant"`
}

// Decide yields no event when the grant was revoked already.
func (cmd Revoke) Decide(l *League, from events.Caller) (events.Decision, error) {
	g, unknown := l.Grant(cmd.Grant)
	by, err := l.handsOut(g.Right, from)
	if err == nil {
		err = unknown
	}
	if err != nil || g.Revoked {
		return events.Decision{}, err
	}
	return events.Decision{Event: RightRevoked(cmd), By: by}, nil
}

// RightRevoked ends a grant.
type RightRevoked Revoke

// Type is the stored name.
func (RightRevoked) Type() string { return "league.right-revoked" }

func (e RightRevoked) command() command { return Revoke(e) }

func (e RightRevoked) apply(l *League, _ events.Record) error {
	return l.alter(e.Grant, func(g *Grant) { g.Revoked = true })
}
