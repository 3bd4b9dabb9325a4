package club

import (
	"fmt"
	"maps"
	"time"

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

// setPassword signs every other browser out of the name, and this one in.
func (c *Club) setPassword(player events.PlayerID, secret SecretName, browser events.Browser) error {
	m, known := c.members[player]
	if !known {
		return fmt.Errorf("there is no player %s", player)
	}
	m.secret, m.changed = secret, time.Time{}
	maps.DeleteFunc(c.sessions, func(_ events.Browser, as events.PlayerID) bool { return as == player })
	if browser != "" {
		c.sessions[browser] = player
	}
	return nil
}

var errPasswordChanged = events.Refuse(events.NotAllowed, "That password has just been changed. Sign in with the new one.")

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
	err := c.setPassword(r.By.Player, e.Secret, r.By.Browser)
	if err == nil {
		c.members[r.By.Player].changed = r.At
	}
	return err
}

// confirmedFor is how long someone who has changed their password is told so.
const confirmedFor = time.Minute

// PasswordJustChanged reports whether whoever is signed in has only just changed their password.
func (c *Club) PasswordJustChanged(from events.Caller) bool {
	m := c.members[from.Player]
	return m != nil && !m.changed.IsZero() && from.Now.Sub(m.changed) < confirmedFor
}
