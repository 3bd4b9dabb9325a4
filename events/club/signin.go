package club

import (
	"fmt"
	"maps"

	"github.com/scorehall/scorehall/events"
)

// A SecretName is where a password's hash is kept, beside the log.
type SecretName string

// Secret names a player's password, or is empty if they have none.
func (c *Club) Secret(player events.PlayerID) SecretName {
	if m, known := c.members[player]; known {
		return m.secret
	}
	return ""
}

// SignedIn is who a browser is signed in as, or empty.
func (c *Club) SignedIn(browser events.Browser) events.PlayerID { return c.sessions[browser] }

// setPassword signs every other browser out of the name, and this one in.
func (c *Club) setPassword(player events.PlayerID, secret SecretName, browser events.Browser) error {
	m, known := c.members[player]
	if !known {
		return fmt.Errorf("there is no player %s", player)
	}
	m.secret = secret
	maps.DeleteFunc(c.sessions, func(_ events.Browser, as events.PlayerID) bool { return as == player })
	if browser != "" {
		c.sessions[browser] = player
	}
	return nil
}

var errPasswordChanged = events.Refuse(events.NotAllowed, "That password has just been changed. Sign in with the new one.")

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

// ChangePassword gives whoever is signed in a new password, and signs their other browsers out.
type ChangePassword struct {
	// Matched is the secret that their old password matched.
	Matched, Secret SecretName
}

// Decide refuses an old password that is no longer theirs.
func (cmd ChangePassword) Decide(c *Club, from events.Caller) (events.Decision, error) {
	player := c.SignedIn(from.Browser)
	if player == "" || c.Secret(player) != cmd.Matched {
		return events.Decision{}, errPasswordChanged
	}
	return events.Decision{Event: passwordChanged{Secret: cmd.Secret}, By: asPlayer(from, player)}, nil
}

type passwordChanged struct {
	Secret SecretName `json:"secret"`
}

func (passwordChanged) Type() string { return "club.password-changed" }

func (e passwordChanged) apply(c *Club, r events.Record) error {
	return c.setPassword(r.By.Player, e.Secret, r.By.Browser)
}
