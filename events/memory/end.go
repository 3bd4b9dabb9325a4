package memory

import (
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// Abandon ends a game that will not be finished. It then counts for nothing.
type Abandon struct{}

// Decide yields no event once the game is over, so a result that came in while
// the player was being asked still stands.
func (Abandon) Decide(g *Game, from events.Caller) (events.Decision, error) {
	by, err := g.player(from)
	if err != nil || !g.Running() {
		return events.Decision{}, err
	}
	return events.Decision{Event: Abandoned{}, By: by}, nil
}

// Abandoned stops every board for good.
type Abandoned struct{}

// Type is the stored name.
func (Abandoned) Type() string { return "memory.abandoned" }

func (Abandoned) command() command { return Abandon{} }

func (Abandoned) apply(g *Game, r events.Record) error {
	g.Abandoned, g.Last = true, Step{Deed: GaveUp, Seat: g.seatOf(r.By)}
	for _, b := range g.Boards {
		b.clock.setPaused(true, r.At)
	}
	return nil
}

// CallRematch names the game that these players go on to. Their devices learn
// of it from this game, which they are all watching.
type CallRematch struct {
	Game string `json:"next_game"`
}

// Decide yields no event when another player called first, so everyone ends up in one game.
func (cmd CallRematch) Decide(g *Game, from events.Caller) (events.Decision, error) {
	by, err := g.player(from)
	switch {
	case err != nil || g.Next != "":
		return events.Decision{}, err
	case g.Running():
		return events.Decision{}, events.Invalidf("This game is not over yet. Finish it, or restart it.")
	case uuid.Validate(cmd.Game) != nil:
		return events.Decision{}, events.Invalidf("The next game's id must be a UUID.")
	}
	return events.Decision{Event: RematchCalled(cmd), By: by}, nil
}

// RematchCalled comes before the next game's first record. If a crash left it
// at that, the next player to follow it deals that game.
type RematchCalled CallRematch

// Type is the stored name.
func (RematchCalled) Type() string { return "memory.rematch-called" }

func (e RematchCalled) command() command { return CallRematch(e) }

func (e RematchCalled) apply(g *Game, r events.Record) error {
	g.Next, g.Last = e.Game, Step{Deed: Redealt, Seat: g.seatOf(r.By)}
	return nil
}
