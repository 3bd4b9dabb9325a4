package club

import (
	"github.com/scorehall/scorehall/events"
)

// SignedIn is who a browser is signed in as, or empty.
func (c *Club) SignedIn(browser events.Browser) events.PlayerID { return c.sessions[browser] }

// SignIn signs the caller's browser in. Rules can't reach a password's hash, so
// the caller checks the password, and says which secret it matched.
type SignIn struct {
	Player  events.PlayerID
	Matched SecretName
}

// Decide refuses a password that is no longer the player's.
func (cmd SignIn) Decide(c *Club, from events.Caller) (events.Decision, error) {
	switch {
	case cmd.Matched == "" || c.Secret(cmd.Player) != cmd.Matched:
		return events.Decision{}, errPasswordChanged
	case c.SignedIn(from.Browser) == cmd.Player:
		return events.Decision{}, nil
	}
	return events.Decision{Event: signedIn{}, By: asPlayer(from, cmd.Player)}, nil
}

func asPlayer(from events.Caller, player events.PlayerID) events.Actor {
	return events.Actor{Role: events.Player, Browser: from.Browser, Player: player}
}

type signedIn struct{}

func (signedIn) Type() string { return "club.signed-in" }

func (signedIn) apply(c *Club, r events.Record) error {
	c.sessions[r.By.Browser] = r.By.Player
	return nil
}

// SignOut signs the caller's browser out.
type SignOut struct{}

// Decide yields no event for a browser that is not signed in.
func (SignOut) Decide(c *Club, from events.Caller) (events.Decision, error) {
	player := c.SignedIn(from.Browser)
	if player == "" {
		return events.Decision{}, nil
	}
	return events.Decision{Event: signedOut{}, By: asPlayer(from, player)}, nil
}

type signedOut struct{}

func (signedOut) Type() string { return "club.signed-out" }

func (signedOut) apply(c *Club, r events.Record) error {
	delete(c.sessions, r.By.Browser)
	return nil
}
