package memory

import (
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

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
	case g.Fixture != nil:
		return events.Decision{}, events.NoRematch()
	case g.Running():
		return events.Decision{}, events.Invalidf("This game is not over yet. Finish it, or restart it.")
	case uuid.Validate(cmd.Game) != nil:
		return events.Decision{}, events.Invalidf("The next game's id must be a UUID.")
	}
	return events.Decision{Event: rematchCalled(cmd), By: by}, nil
}

// rematchCalled comes before the next game's first record. If a crash left it
// at that, the next player to follow it deals that game.
type rematchCalled CallRematch

func (rematchCalled) Type() string { return "memory.rematch-called" }

func (e rematchCalled) command() command { return CallRematch(e) }

func (e rematchCalled) apply(g *Game, r events.Record) error {
	g.Next, g.Last = e.Game, Step{Deed: RematchCalled, Seat: g.seatOf(r.By)}
	return nil
}
