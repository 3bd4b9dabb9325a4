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
	added       []events.PlayerID
	rulings     *Rulings
	revision    int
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
		sessions: map[events.Browser]events.PlayerID{}, rulings: &Rulings{},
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
	case playerAdded{}.Type():
		return fold[playerAdded](c, r)
	case playerRenamed{}.Type():
		return fold[playerRenamed](c, r)
	case playersMerged{}.Type():
		return fold[playersMerged](c, r)
	case playerParted{}.Type():
		return fold[playerParted](c, r)
	case playerErased{}.Type():
		return fold[playerErased](c, r)
	case nameLocked{}.Type():
		return fold[nameLocked](c, r)
	case nameUnlocked{}.Type():
		return fold[nameUnlocked](c, r)
	case gameStruck{}.Type():
		return fold[gameStruck](c, r)
	case gameRestored{}.Type():
		return fold[gameRestored](c, r)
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

func (c *Club) checkManages(from events.Caller, player events.PlayerID) error {
	if !c.trusts(from) {
		return errNotOrganiser
	}
	return c.checkPlayer(player)
}
