package memory

import (
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Start deals a game. The shuffle is the caller's to make.
type Start struct {
	Terms
	// Seats that have no browser wait for a guest.
	Seats events.Seats `json:"seats"`
	Decks []Deck       `json:"decks"`
	// After is the id of the game whose players these are. Only then can a seat
	// go to a browser other than the caller's.
	After string `json:"previous_game,omitempty"`
}

// Decide lets anyone start a game in which they have a seat.
func (cmd Start) Decide(g *Game, from events.Caller) (events.Decision, error) {
	if len(g.Boards) > 0 {
		return events.Decision{}, events.Invalidf("This game has already started.")
	}
	if err := cmd.Check(); err != nil {
		return events.Decision{}, err
	}
	if err := cmd.checkSeats(from.Browser); err != nil {
		return events.Decision{}, err
	}
	if err := cmd.checkDecks(cmd.Decks); err != nil {
		return events.Decision{}, err
	}
	by, err := cmd.Seats.Actor(from, cmd.Seats.First(from.Browser))
	return events.Decision{Event: started(cmd), By: by}, err
}

func (cmd Start) checkSeats(starter events.Browser) error {
	if least, most := cmd.Mode.Players(); len(cmd.Seats) < least || len(cmd.Seats) > most {
		takes := map[Mode]string{
			Solo:  "Against the clock is for one player.",
			Race:  "A race is for two players.",
			Turns: "Taking turns is for two to four players.",
		}
		return events.Invalidf("%s", takes[cmd.Mode]).In("mode")
	}
	seated := map[events.PlayerID]bool{}
	for _, seat := range cmd.Seats {
		switch player := seat.Person.Player; {
		case seat == events.Seat{}:
		case player == "" || seat.Browser == "" || seated[player]:
			return events.Invalidf("Each seat needs a player of its own.")
		case seat.Browser != starter && cmd.After == "":
			return events.Refuse(events.NotAllowed, "Another device takes its seat by invitation.")
		default:
			seated[player] = true
		}
	}
	return nil
}

// started is a game's first record. It holds the decks, and so is a secret until the game is over.
type started Start

func (started) Type() string { return "memory.started" }

func (e started) command() command { return Start(e) }

func (e started) apply(g *Game, r events.Record) error {
	least, most := e.Mode.Players()
	empty := func(deck Deck) bool { return len(deck) == 0 }
	if most == 0 || len(e.Seats) < least || len(e.Seats) > most || e.DelayMS < 1 ||
		len(e.Decks) != e.Mode.Boards() || slices.ContainsFunc(e.Decks, empty) {
		return errors.New("its mode, delay, seats and decks do not make a game")
	}
	g.Terms, g.Seats = e.Terms, e.Seats
	for i, deck := range e.Decks {
		g.Boards = append(g.Boards, &Board{Number: i + 1, Turn: i + 1, deck: deck, cards: make([]card, len(deck)), delay: e.Delay()})
	}
	for _, seat := range e.Seats {
		if seat.Browser != "" {
			g.people = append(g.people, seat.Person)
		}
	}
	g.Last = Step{Deed: Dealt, Seat: g.seatOf(r.By)}
	return nil
}
