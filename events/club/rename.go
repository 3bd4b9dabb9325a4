package club

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Rename gives a player another name. The former one is free for someone else,
// and is kept with its salt, to prove the games that were played under it.
type Rename Registration

// Decide refuses a name that is someone else's.
func (cmd Rename) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if err := c.checkManages(from, cmd.Player); err != nil {
		return events.Decision{}, err
	}
	cmd.Name = events.Tidy(cmd.Name)
	if err := CheckNames([]string{cmd.Name}); err != nil || cmd.Name == c.Name(cmd.Player) {
		return events.Decision{}, err
	}
	switch holder := c.byName[KeyOf(cmd.Name)]; {
	case holder == nil || holder == c.members[cmd.Player]:
		return events.Decision{Event: playerRenamed(cmd), By: from.As(events.Organiser)}, nil
	case c.rulings.Who(holder.current().Player) == cmd.Player:
		return events.Decision{}, events.Invalidf("%s was merged into this player. To use that name, separate them and merge the other way.", cmd.Name).In("player")
	default:
		return events.Decision{}, events.Invalidf("Another player is called %s. If they are one person, merge them instead.", cmd.Name).In("player")
	}
}

type playerRenamed Registration

func (playerRenamed) Type() string { return "club.player-renamed" }

func (e playerRenamed) apply(c *Club, _ events.Record) error {
	m, known := c.members[e.Player]
	if !known {
		return fmt.Errorf("there is no player %s", e.Player)
	}
	c.release(m)
	m.names = append(m.names, Registration(e))
	c.byName[KeyOf(e.Name)] = m
	c.revision++
	return nil
}

// FormerName is what a player was called before their last rename, or empty.
func (c *Club) FormerName(player events.PlayerID) string {
	if m := c.members[player]; m != nil && len(m.names) > 1 {
		return m.names[len(m.names)-2].Name
	}
	return ""
}

// release frees a member's name.
func (c *Club) release(m *member) {
	if key := KeyOf(m.current().Name); c.byName[key] == m {
		delete(c.byName, key)
	}
}
