package memory

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// TakeSeat seats a guest. The site sends it only for a link whose signature it has checked.
type TakeSeat struct {
	Seat   int           `json:"seat"`
	Person events.Person `json:"person"`
}

// Decide yields no event when the browser has that seat already.
func (cmd TakeSeat) Decide(g *Game, from events.Caller) (events.Decision, error) {
	switch {
	case g.Seats.Holds(from.Browser, cmd.Seat):
		return events.Decision{}, nil
	case g.Abandoned:
		return events.Decision{}, events.Refuse(events.NotAllowed, "This game was abandoned.")
	case cmd.Person.Player == "":
		return events.Decision{}, events.Invalidf("A name is needed.").In("player")
	}
	by, err := g.Seats.Admit(from, cmd.Seat, cmd.Person)
	return events.Decision{Event: seatTaken(cmd), By: by}, err
}

// seatTaken gives a seat to the record's browser.
type seatTaken TakeSeat

func (seatTaken) Type() string { return "memory.seat-taken" }

func (e seatTaken) command() command { return TakeSeat(e) }

func (e seatTaken) apply(g *Game, r events.Record) error {
	if e.Seat < 1 || e.Seat > len(g.Seats) {
		return fmt.Errorf("there is no seat %d", e.Seat)
	}
	g.Seats[e.Seat-1] = events.Seat{Person: e.Person, Browser: r.By.Browser}
	g.people = append(g.people, e.Person)
	g.Last = Step{Deed: Joined, Seat: e.Seat}
	return nil
}
