package club

import "github.com/scorehall/scorehall/events"

// Erase makes the club forget every name that a player has had, and those of
// anyone merged into them. Their games stay, with nobody's name on them.
type Erase struct {
	Player events.PlayerID `json:"player"`
}

// Decide refuses an organiser, so that the club always keeps one.
func (cmd Erase) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if c.trusts(from) && c.rulings.erased[cmd.Player] {
		return events.Decision{}, nil
	}
	if err := c.checkManages(from, cmd.Player); err != nil {
		return events.Decision{}, err
	}
	if c.IsOrganiser(cmd.Player) {
		return events.Decision{}, events.Invalidf("An organiser can't be erased. Remove them as an organiser first.")
	}
	return events.Decision{Event: playerErased(cmd), By: from.As(events.Organiser)}, nil
}

type playerErased Erase

func (playerErased) Type() string { return "club.player-erased" }

func (e playerErased) apply(c *Club, _ events.Record) error {
	if err := c.setPassword(e.Player, "", ""); err != nil {
		return err
	}
	for _, self := range c.rulings.Selves(e.Player) {
		c.release(c.members[self])
		delete(c.members, self)
	}
	c.amend(func(r *Rulings) { r.erased[e.Player] = true })
	return nil
}
