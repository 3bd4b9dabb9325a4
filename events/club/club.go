// Package club holds people. It is the only subject with names in it, and it
// is never exported, so a name can change without touching any game's chain.
package club

import "github.com/scorehall/scorehall/events"

// Club is everyone who has been registered.
type Club struct {
	members     map[events.PlayerID]*member
	byName      map[NameKey]*member
	organisers  []events.PlayerID
	invitations []invitation
	sessions    map[events.Browser]events.PlayerID
}

// member keeps every name that a person has had, the current one last.
type member struct {
	names  []Registration
	secret SecretName
}

func (m *member) current() Registration { return m.names[len(m.names)-1] }

// New returns a club with nobody in it.
func New() *Club {
	return &Club{
		members: map[events.PlayerID]*member{}, byName: map[NameKey]*member{},
		sessions: map[events.Browser]events.PlayerID{},
	}
}

// Apply folds the next record of the club.
func (c *Club) Apply(r events.Record) error {
	switch r.Type {
	case playersRegistered{}.Type():
		return fold[playersRegistered](c, r)
	case organiserInvited{}.Type():
		return fold[organiserInvited](c, r)
	case organiserAppointed{}.Type():
		return fold[organiserAppointed](c, r)
	case organiserDismissed{}.Type():
		return fold[organiserDismissed](c, r)
	case signedIn{}.Type():
		return fold[signedIn](c, r)
	case signedOut{}.Type():
		return fold[signedOut](c, r)
	case passwordChanged{}.Type():
		return fold[passwordChanged](c, r)
	default:
		return events.UnknownType(r)
	}
}

type event interface {
	events.Event
	apply(c *Club, r events.Record) error
}

func fold[E event](c *Club, r events.Record) error {
	e, err := events.Decode[E](r)
	if err != nil {
		return err
	}
	return e.apply(c, r)
}

// Find returns the person who has this name now, however it is spelled.
func (c *Club) Find(name string) (events.Person, bool) {
	m, ok := c.byName[KeyOf(name)]
	if !ok {
		return events.Person{}, false
	}
	return m.current().Person(), true
}

// Name is a player's current name, or empty if the club has none for them.
func (c *Club) Name(player events.PlayerID) string {
	m, ok := c.members[player]
	if !ok {
		return ""
	}
	return m.current().Name
}

// Person is how a record refers to a player under their current name.
func (c *Club) Person(player events.PlayerID) events.Person {
	if m, known := c.members[player]; known {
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
