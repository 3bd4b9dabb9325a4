package club

import (
	"maps"

	"github.com/scorehall/scorehall/events"
)

// Rulings are what organisers have decided about whose games count, and for
// whom. They never change: each decision makes new ones, so they can be kept
// and read without holding the club still. The zero Rulings has none.
type Rulings struct {
	// into maps a merged player to the one that they were merged into.
	into   map[events.PlayerID]events.PlayerID
	merged map[events.PlayerID][]events.PlayerID
	erased map[events.PlayerID]bool
	struck map[GameRef]Striking
}

// Rulings are those in force.
func (c *Club) Rulings() *Rulings { return c.rulings }

// Revision goes up whenever a name or a ruling changes, and so any page may have.
func (c *Club) Revision() int { return c.revision }

// amend replaces the rulings with a changed copy.
func (c *Club) amend(change func(*Rulings)) {
	next := &Rulings{into: copyOf(c.rulings.into), erased: copyOf(c.rulings.erased), struck: copyOf(c.rulings.struck)}
	change(next)
	next.merged = map[events.PlayerID][]events.PlayerID{}
	for player := range next.into {
		root := next.root(player)
		next.merged[root] = append(next.merged[root], player)
	}
	c.rulings = next
	c.revision++
}

func copyOf[K comparable, V any](m map[K]V) map[K]V {
	copied := make(map[K]V, len(m)+1)
	maps.Copy(copied, m)
	return copied
}

func (r *Rulings) root(player events.PlayerID) events.PlayerID {
	for r.into[player] != "" {
		player = r.into[player]
	}
	return player
}

// Who is the player that a game's player counts as now: themselves, or whoever
// they were merged into. Someone who was erased counts as nobody.
func (r *Rulings) Who(player events.PlayerID) events.PlayerID {
	if player = r.root(player); r.erased[player] {
		return ""
	}
	return player
}

// Selves lists every id under which games know a player. It is empty for an id
// that was erased, or merged into another.
func (r *Rulings) Selves(player events.PlayerID) []events.PlayerID {
	if player == "" || r.Who(player) != player {
		return nil
	}
	return append([]events.PlayerID{player}, r.merged[player]...)
}

// Merges leads from each player who is merged to the one whom they count as, even if that one has been erased.
func (r *Rulings) Merges() map[events.PlayerID]events.PlayerID {
	merges := make(map[events.PlayerID]events.PlayerID, len(r.into))
	for player := range r.into {
		merges[player] = r.root(player)
	}
	return merges
}
