package club

import "github.com/scorehall/scorehall/events"

// A Registration gives a player a name. Its salt keeps the name from being
// guessed from the hash that games store.
type Registration struct {
	Player events.PlayerID `json:"player"`
	Name   string          `json:"name"`
	Salt   string          `json:"salt"`
}

// Person is how a game refers to the player under this name.
func (r Registration) Person() events.Person {
	return events.Person{Player: r.Player, NameHash: events.HashName(r.Salt, r.Name)}
}

// Register adds those of the candidates whose names are new to the club.
type Register struct {
	Candidates []Registration
}

// Decide yields no event when every name is known already.
func (cmd Register) Decide(c *Club, from events.Caller) (events.Decision, error) {
	names := make([]string, len(cmd.Candidates))
	var registered playersRegistered
	for i, candidate := range cmd.Candidates {
		names[i] = candidate.Name
		if _, known := c.Find(candidate.Name); !known {
			candidate.Name = events.Tidy(candidate.Name)
			registered.Players = append(registered.Players, candidate)
		}
	}
	if err := CheckNames(names); err != nil || len(registered.Players) == 0 {
		return events.Decision{}, err
	}
	return events.Decision{Event: registered, By: from.As(events.Anyone)}, nil
}

type playersRegistered struct {
	Players []Registration `json:"players"`
}

func (playersRegistered) Type() string { return "club.players-registered" }

func (e playersRegistered) apply(c *Club, _ events.Record) error {
	for _, registration := range e.Players {
		m := &member{names: []Registration{registration}}
		c.members[registration.Player] = m
		c.byName[KeyOf(registration.Name)] = m
	}
	return nil
}
