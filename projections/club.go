package projections

import (
	"sync"
	"sync/atomic"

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

	hall        *Hall
	revision    atomic.Int64
	revised     signal
	description atomic.Pointer[club.Description]
	// added is how many of those who were added by name have been listed.
	added int

	listMu sync.RWMutex
	// listed holds those who were added or whom a game refers to, the most recently
	// new last. A name registered for a game that then never started stays off the list.
	listed      []events.PlayerID
	isListed    map[events.PlayerID]bool
	listChanged signal

	directory directory
}

func newClub(h *Hall) *Club {
	return &Club{
		Live:     Live[*club.Club]{subject: events.Club, state: club.New()},
		hall:     h,
		isListed: map[events.PlayerID]bool{},
	}
}

func (c *Club) fold(r events.Record, seq store.Seq) error {
	defer c.changed.notify()
	if err := c.apply(r, seq); err != nil {
		return err
	}
	if grant, invites := club.Invited(r); invites {
		c.hall.Grants.note(r, grant)
	}
	for _, player := range c.state.Added()[c.added:] {
		c.list([]events.Person{{Player: player}})
		c.added++
	}
	if revision := int64(c.state.Revision()); revision != c.revision.Load() {
		c.hall.Ledger.Follow(c.state.Rulings())
		c.description.Store(new(c.state.Description()))
		c.revision.Store(revision)
		c.revised.notify()
	}
	return nil
}

func (c *Club) list(people []events.Person) {
	c.listMu.Lock()
	defer c.listMu.Unlock()
	for _, person := range people {
		if person.Player != "" && !c.isListed[person.Player] {
			c.isListed[person.Player] = true
			c.listed = append(c.listed, person.Player)
			c.listChanged.notify()
		}
	}
}

// List changes when someone is added to the list of players.
func (c *Club) List() Source { return &c.listChanged }

// Revision goes up when a name or a ruling has changed, and every figure has followed.
func (c *Club) Revision() int { return int(c.revision.Load()) }

// Revised is closed at the next revision.
func (c *Club) Revised() <-chan struct{} { return c.revised.Changed() }

// Name is a player's current name, or empty if the club has none for them.
func (c *Club) Name(player events.PlayerID) string {
	return Look(&c.Live, func(s Snapshot[*club.Club]) string { return s.State.Name(player) })
}

// Find is the player who has a name, or empty.
func (c *Club) Find(name string) events.PlayerID {
	return Look(&c.Live, func(s Snapshot[*club.Club]) events.PlayerID {
		person, _ := s.State.Find(name)
		return person.Player
	})
}

// Description is the club's own. It takes no lock, so any view may ask for it.
func (c *Club) Description() club.Description {
	if d := c.description.Load(); d != nil {
		return *d
	}
	return club.Description{}
}

// Rulings are those in force.
func (c *Club) Rulings() *club.Rulings {
	return Look(&c.Live, func(s Snapshot[*club.Club]) *club.Rulings { return s.State.Rulings() })
}
