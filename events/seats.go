package events

import "slices"

// A Seat is one player's place in a game. It belongs to a browser, and a seat
// without one is waiting for whoever was invited to it.
type Seat struct {
	// Person is zero for a guest without a name.
	Person  Person  `json:"person,omitzero"`
	Browser Browser `json:"browser,omitempty"`
}

// Seats are a game's places, numbered from 1. The invitation to a seat is the
// grant of the same number, and taking the seat spends it.
type Seats []Seat

// Full reports whether nobody is still awaited.
func (s Seats) Full() bool {
	return !slices.ContainsFunc(s, func(seat Seat) bool { return seat.Browser == "" })
}

// Holds reports whether the seat exists and belongs to the browser.
func (s Seats) Holds(browser Browser, seat int) bool {
	return browser != "" && seat >= 1 && seat <= len(s) && s[seat-1].Browser == browser
}

// First is the number of the browser's first seat, or 0 if it only watches.
func (s Seats) First(browser Browser) int {
	for seat := 1; seat <= len(s); seat++ {
		if s.Holds(browser, seat) {
			return seat
		}
	}
	return 0
}

// Actor is the caller moving in a seat, or a refusal if it is not theirs.
func (s Seats) Actor(from Caller, seat int) (Actor, error) {
	if !s.Holds(from.Browser, seat) {
		return Actor{}, Refuse(NotAllowed, "This browser does not hold that seat. You can watch, or start a game of your own.")
	}
	return Actor{Role: Player, Browser: from.Browser, Player: s[seat-1].Person.Player}, nil
}

// CheckOpen refuses an invitation to a seat that is taken or does not exist.
func (s Seats) CheckOpen(seat int) error {
	if seat < 1 || seat > len(s) || s[seat-1].Browser != "" {
		return Refuse(NotAllowed, "That seat has been taken. You can still watch the game.")
	}
	return nil
}

// Admit is the caller taking an open seat as the given person.
func (s Seats) Admit(from Caller, seat int, person Person) (Actor, error) {
	if err := s.CheckOpen(seat); err != nil {
		return Actor{}, err
	}
	if s.First(from.Browser) != 0 {
		return Actor{}, Invalidf("This browser already has a seat in the game. Open the invitation on the other player's device.")
	}
	sits := func(other Seat) bool { return other.Person.Player == person.Player }
	if person.Player != "" && slices.ContainsFunc(s, sits) {
		return Actor{}, Invalidf("Someone of that name is already in this game. Choose another name.").In("player")
	}
	return Actor{Role: Player, Browser: from.Browser, Player: person.Player, Grant: GrantID(seat)}, nil
}
