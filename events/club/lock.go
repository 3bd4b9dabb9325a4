package club

import "github.com/scorehall/scorehall/events"

// Lock puts a password on an open name, and signs the caller's browser in as its owner.
type Lock struct {
	Player events.PlayerID `json:"player"`
	// Secret names the password's hash, which is kept outside the log.
	Secret SecretName `json:"secret"`
}

// Decide gives the name to whoever comes first. An organiser can unlock it again.
func (cmd Lock) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if err := c.checkPlayer(cmd.Player); err != nil || c.SignedIn(from.Browser) == cmd.Player {
		return events.Decision{}, err
	}
	if c.Secret(cmd.Player) != "" {
		return events.Decision{}, events.Refuse(events.NotAllowed, "This name is locked already. Sign in with its password, or ask an organiser to unlock it.")
	}
	return events.Decision{Event: nameLocked(cmd), By: asPlayer(from, cmd.Player)}, nil
}

type nameLocked Lock

func (nameLocked) Type() string { return "club.name-locked" }

func (e nameLocked) apply(c *Club, r events.Record) error {
	return c.setPassword(e.Player, e.Secret, r.By.Browser)
}

// Unlock takes the password off a name, and signs every browser out of it.
type Unlock struct {
	Player events.PlayerID `json:"player"`
}

// Decide refuses an organiser's name: whoever locked it next would be an organiser.
func (cmd Unlock) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if err := c.checkManages(from, cmd.Player); err != nil || c.Secret(cmd.Player) == "" {
		return events.Decision{}, err
	}
	if c.IsOrganiser(cmd.Player) {
		return events.Decision{}, errStaysLocked
	}
	return events.Decision{Event: nameUnlocked(cmd), By: from.As(events.Organiser)}, nil
}

// UnlockOwn takes the password off the name that the caller is signed in under.
type UnlockOwn struct {
	// Matched is the secret that their password matched.
	Matched SecretName
}

// Decide refuses an organiser's name, as Unlock does.
func (cmd UnlockOwn) Decide(c *Club, from events.Caller) (events.Decision, error) {
	player := c.SignedIn(from.Browser)
	switch {
	case player == "" || c.Secret(player) != cmd.Matched:
		return events.Decision{}, errPasswordChanged
	case c.IsOrganiser(player):
		return events.Decision{}, errStaysLocked
	}
	return events.Decision{Event: nameUnlocked{Player: player}, By: asPlayer(from, player)}, nil
}

var errStaysLocked = events.Invalidf("An organiser's name stays locked. Remove them as an organiser to unlock it.")

type nameUnlocked Unlock

func (nameUnlocked) Type() string { return "club.name-unlocked" }

func (e nameUnlocked) apply(c *Club, _ events.Record) error { return c.setPassword(e.Player, "", "") }

// CheckUse refuses a locked name to a browser that is signed in as neither its owner nor an organiser.
func (c *Club) CheckUse(player events.PlayerID, browser events.Browser) *events.Refusal {
	player = c.rulings.Who(player)
	if as := c.SignedIn(browser); c.Secret(player) == "" || as == player || c.IsOrganiser(as) {
		return nil
	}
	return events.Refuse(events.NotAllowed, "%s is a locked name. If it is yours, choose Players and then Sign in. If not, use another name.", c.Name(player))
}
