package memory

import "github.com/scorehall/scorehall/events"

// Abandon ends a game that will not be finished. Nobody wins it, and only
// the time of a board that was cleared still counts. In a tournament, only the host can.
type Abandon struct{}

// Decide yields no event once the game is over, so a result that came in while
// the player was being asked still stands.
func (Abandon) Decide(g *Game, from events.Caller) (events.Decision, error) {
	by, err := g.player(from)
	if g.Fixture != nil {
		by, err = g.Fixture.Judge(from)
	}
	if err != nil || !g.Running() {
		return events.Decision{}, err
	}
	return events.Decision{Event: abandoned{}, By: by}, nil
}

// abandoned stops every board for good.
type abandoned struct{}

func (abandoned) Type() string { return "memory.abandoned" }

func (abandoned) command() command { return Abandon{} }

func (abandoned) apply(g *Game, r events.Record) error {
	g.Abandoned, g.Last = true, Step{Deed: Abandoned, Seat: g.seatOf(r.By)}
	g.people = append(g.people, r.By.Organisers()...)
	for _, b := range g.Boards {
		b.clock.setPaused(true, r.At)
	}
	return nil
}
