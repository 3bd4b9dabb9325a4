// Package club holds people. It is the only subject with names in it, and it
// is never exported, so a name can change without touching any game's chain.
package club

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// Club is everyone who has been registered.
type Club struct {
	members     map[events.PlayerID]*member
	byName      map[NameKey]*member
	organisers  []events.PlayerID
	invitations []invitation
	sessions    map[events.Browser]events.PlayerID
	// dismissed has when each browser was signed out by its organiser's removal.
	dismissed map[events.Browser]time.Time
	added     []events.PlayerID
	columns   map[string][]string
	rulings   *Rulings
	revision  int

	description Description
}

// member keeps every name that a person has had, the current one last.
type member struct {
	names  []Registration
	secret SecretName
	// changed is when they replaced an earlier password with this one, if they did.
	changed time.Time
}

func (m *member) current() Registration { return m.names[len(m.names)-1] }

// New returns a club with nobody in it.
func New() *Club {
	return &Club{
		members: map[events.PlayerID]*member{}, byName: map[NameKey]*member{},
		sessions: map[events.Browser]events.PlayerID{}, dismissed: map[events.Browser]time.Time{}, rulings: &Rulings{},
		columns: map[string][]string{},
	}
}

// Find returns the person who has this name now, however it is spelled. The
// name of a merged player leads to whoever they were merged into.
func (c *Club) Find(name string) (events.Person, bool) {
	m, ok := c.byName[KeyOf(name)]
	if !ok {
		return events.Person{}, false
	}
	return c.Person(m.current().Player), true
}

// Name is a player's current name, or empty if the club has none for them.
func (c *Club) Name(player events.PlayerID) string {
	m, ok := c.members[c.rulings.Who(player)]
	if !ok {
		return ""
	}
	return m.current().Name
}

// Person is how a record refers to a player under their current name.
func (c *Club) Person(player events.PlayerID) events.Person {
	if m, known := c.members[c.rulings.Who(player)]; known {
		return m.current().Person()
	}
	return events.Person{}
}

// Proof returns the name and salt behind the hash by which a game knows someone.
func (c *Club) Proof(person events.Person) (Registration, bool) {
	if m, ok := c.members[person.Player]; ok {
		for _, name := range m.names {
			if name.Person() == person {
				return name, true
			}
		}
	}
	return Registration{}, false
}

// ErrNoPlayer refuses an id that is nobody's, or no longer anybody's.
var ErrNoPlayer = events.Refuse(events.NotFound, "There is no such player. Look for them in the list of players.")

// checkPlayer refuses anyone who is unknown, erased, or merged into another.
func (c *Club) checkPlayer(player events.PlayerID) error {
	if c.members[player] == nil || c.rulings.Who(player) != player {
		return ErrNoPlayer
	}
	return nil
}
