package events

import "slices"

// A Member is one player of a Side.
type Member struct {
	Person Person `json:"person"`
	// Average and Handicap are fixed when they enter, in a game that has such things.
	Average  *int `json:"average,omitempty"`
	Handicap int  `json:"handicap,omitempty"`
}

// A Side is one player, or a team, in a tournament or in one of its matches.
type Side struct {
	Team    string   `json:"team,omitempty"`
	Members []Member `json:"members"`
	// Browser is the device that they play on, if they have one.
	Browser Browser `json:"browser,omitempty"`
}

// Player is the first member, by whom a side is known when the order of the sides changes.
func (s Side) Player() PlayerID { return s.Members[0].Person.Player }

// Has reports whether a player is among the members.
func (s Side) Has(player PlayerID) bool {
	return slices.ContainsFunc(s.Members, func(m Member) bool { return m.Person.Player == player })
}

// A Fixture is what a tournament tells the game that plays one of its matches. It is in that game's first record.
type Fixture struct {
	// Tournament is an id, and Name what it was called at the time.
	Tournament string `json:"tournament"`
	Name       string `json:"name"`
	Match      int    `json:"match"`
	// Sides share a Browser if they play on one device.
	Sides [2]Side `json:"sides"`
	// Host is the browser that judges the game, besides the organisers.
	Host Browser `json:"host,omitempty"`
	// Official says that the game counts in players' official figures, and Decisive that a level one settles nothing.
	Official bool `json:"official,omitempty"`
	Decisive bool `json:"decisive,omitempty"`
}

// Seats has the first member of each side.
func (f *Fixture) Seats() (seats Seats) {
	for _, side := range f.Sides {
		seats = append(seats, Seat{Person: side.Members[0].Person, Browser: side.Browser})
	}
	return seats
}

// Whole reports whether both sides have a device and a player.
func (f *Fixture) Whole() bool {
	nobody := func(s Side) bool { return s.Browser == "" || len(s.Members) == 0 || s.Has("") }
	return f.Tournament != "" && !slices.ContainsFunc(f.Sides[:], nobody)
}

// Judge is the caller acting as the tournament's host, or a refusal.
func (f *Fixture) Judge(from Caller) (Actor, error) {
	switch {
	case from.Organiser:
		return from.As(Organiser), nil
	case f.Host != "" && from.Browser == f.Host:
		return from.As(Judge), nil
	}
	return Actor{}, Refuse(NotAllowed, "This is a tournament's match, so only its host can end it early or have it played again.")
}

// Starter is the caller as someone who may start the game: its judge, or one of its sides.
func (f *Fixture) Starter(from Caller) (Actor, error) {
	if !f.Whole() {
		return Actor{}, Invalidf("A tournament's match needs two sides, each with a player and a device.")
	}
	if by, err := f.Judge(from); err == nil {
		return by, nil
	}
	return f.Seats().Actor(from, f.Seats().First(from.Browser))
}

// NoRematch refuses another game after a tournament's.
func NoRematch() *Refusal {
	return Refuse(NotAllowed, "This is a tournament's match, so the bracket says who plays next. Its host can have it played again from there.")
}

// A Score is what a side has in a game so far: pins, pairs or rounds, and a time where that decides.
type Score struct {
	Points int `json:"points"`
	TimeMS int `json:"time_ms,omitempty"`
}

// A Contest is a Game that can be a tournament's match. The Placings of its settled outcome are then those of sides 1 and 2.
type Contest interface {
	Game
	Outcome(earlier Outcome) Outcome
	// Contested returns the fixture and both sides' public scores, or nil for a game that is no tournament's.
	Contested() (*Fixture, [2]Score)
}

// FixtureOf is nil unless the state is that of a tournament's match.
func FixtureOf(state State) (fixture *Fixture) {
	if contest, is := state.(Contest); is {
		fixture, _ = contest.Contested()
	}
	return fixture
}
