package projections

import (
	"slices"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
)

// Club is the club's subject, and who among its people has played.
//
// Its methods may be called while a game is being read, but a game must not be
// read while the club is.
type Club struct {
	Live[*club.Club]

	listMu sync.RWMutex
	// listed holds those whom a game refers to, the most recently new last. A
	// name registered for a game that then never started stays off the list.
	listed   []events.PlayerID
	isListed map[events.PlayerID]bool
}

func newClub() *Club {
	return &Club{
		Live:     Live[*club.Club]{subject: events.Club, state: club.New()},
		isListed: map[events.PlayerID]bool{},
	}
}

func (c *Club) fold(r events.Record, seq store.Seq) error {
	defer c.changed.notify()
	return c.apply(r, seq)
}

func (c *Club) list(people []events.Person) {
	c.listMu.Lock()
	defer c.listMu.Unlock()
	for _, person := range people {
		if person.Player != "" && !c.isListed[person.Player] {
			c.isListed[person.Player] = true
			c.listed = append(c.listed, person.Player)
		}
	}
}

// Name is a player's current name, or empty if the club has none for them.
func (c *Club) Name(player events.PlayerID) string {
	return Look(&c.Live, func(s Snapshot[*club.Club]) string { return s.State.Name(player) })
}

// Names are the names of up to limit people who have played, in alphabetical
// order. Where there are more, the newest are chosen.
func (c *Club) Names(limit int) []string {
	c.listMu.RLock()
	newest := c.listed[max(0, len(c.listed)-limit):]
	c.listMu.RUnlock()

	byKey := make(map[club.NameKey]string, len(newest))
	keys := make([]club.NameKey, 0, len(newest))
	for _, player := range newest {
		if name := c.Name(player); name != "" {
			key := club.KeyOf(name)
			byKey[key], keys = name, append(keys, key)
		}
	}
	slices.Sort(keys)
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = byKey[key]
	}
	return names
}
