package memory

import "github.com/scorehall/scorehall/events"

// Timing reports whether time that passes now counts for something, on a board or towards a claim.
func (g *Game) Timing() bool {
	for _, b := range g.Boards {
		if b.Begun() && !b.Paused() {
			return g.Running()
		}
	}
	return false
}

// Doubt is what the server sends before a player's command, if it can't tell how long ago the last record was made.
func (g *Game) Doubt() events.Command[*Game] { return doubt{} }

type doubt struct{}

// Decide yields no event unless a time that could be ranked is growing.
func (doubt) Decide(g *Game, from events.Caller) (events.Decision, error) {
	by, err := g.player(from)
	for _, b := range g.Boards {
		if err == nil && g.Running() && g.Mode.Timed() && b.Ticking() && !b.doubted {
			return events.Decision{Event: timeDoubted{}, By: by}, nil
		}
	}
	return events.Decision{}, nil
}

// timeDoubted keeps the boards that are ticking off the best times. Play goes on.
type timeDoubted struct{}

func (timeDoubted) Type() string { return "memory.time-doubted" }

func (timeDoubted) command() command { return doubt{} }

func (timeDoubted) apply(g *Game, r events.Record) error {
	for _, b := range g.Boards {
		b.doubted = b.doubted || b.Ticking()
	}
	g.Last = Step{Deed: Doubted, Seat: g.seatOf(r.By)}
	return nil
}

// Doubted reports a time that can't be trusted. Nobody clears a board in no
// time at all, but the first release recorded that after its clock was set back.
func (b *Board) Doubted() bool { return b.doubted || b.Cleared() && b.moved == 0 }
