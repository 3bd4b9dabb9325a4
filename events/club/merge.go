package club

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Merge makes one player's games, and their name, count as another's. No game is rewritten.
type Merge struct {
	Player events.PlayerID `json:"player"`
	Into   events.PlayerID `json:"into"`
}

// Decide refuses to merge a locked name away, which would take it from its owner.
func (cmd Merge) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if c.trusts(from) && cmd.Into != "" && c.rulings.into[cmd.Player] == cmd.Into {
		return events.Decision{}, nil
	}
	if err := cmp.Or(c.checkManages(from, cmd.Player), c.checkPlayer(cmd.Into)); err != nil {
		return events.Decision{}, err
	}
	switch {
	case cmd.Player == cmd.Into:
		return events.Decision{}, events.Invalidf("That is the same player. Give the name of the other.").In("into")
	case c.Secret(cmd.Player) != "":
		return events.Decision{}, events.Invalidf("%s is locked with a password. Unlock it first, or merge the other player into this one.", c.Name(cmd.Player)).In("into")
	}
	return events.Decision{Event: playersMerged(cmd), By: from.As(events.Organiser)}, nil
}

type playersMerged Merge

func (playersMerged) Type() string { return "club.players-merged" }

func (e playersMerged) apply(c *Club, _ events.Record) error {
	if c.members[e.Player] == nil || c.members[e.Into] == nil || c.rulings.root(e.Into) == c.rulings.root(e.Player) {
		return fmt.Errorf("%s can't be merged into %s", e.Player, e.Into)
	}
	c.amend(func(r *Rulings) { r.into[e.Player] = e.Into })
	return nil
}

// Part undoes a merge. The player gets back the games that they brought to it.
type Part struct {
	Player events.PlayerID `json:"player"`
}

// Decide yields no event for a player who is not merged.
func (cmd Part) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if err := c.checkManages(from, c.rulings.Who(cmd.Player)); err != nil || c.rulings.into[cmd.Player] == "" {
		return events.Decision{}, err
	}
	return events.Decision{Event: playerParted(cmd), By: from.As(events.Organiser)}, nil
}

type playerParted Part

func (playerParted) Type() string { return "club.player-parted" }

func (e playerParted) apply(c *Club, _ events.Record) error {
	c.amend(func(r *Rulings) { delete(r.into, e.Player) })
	return nil
}

// An Alias is a player who was merged into another, under the name that they had.
type Alias struct {
	Player events.PlayerID
	Name   string
}

// MergedAway is the name that a player had before they were merged into another, if they are.
func (c *Club) MergedAway(player events.PlayerID) (Alias, bool) {
	if m := c.members[player]; m != nil && c.rulings.into[player] != "" {
		return Alias{Player: player, Name: m.current().Name}, true
	}
	return Alias{}, false
}

// Aliases lists those who were merged into a player, by name.
func (c *Club) Aliases(player events.PlayerID) (aliases []Alias) {
	for _, self := range c.rulings.Selves(player) {
		if self != player {
			aliases = append(aliases, Alias{Player: self, Name: c.members[self].current().Name})
		}
	}
	slices.SortFunc(aliases, func(a, b Alias) int { return cmp.Compare(a.Name, b.Name) })
	return aliases
}
