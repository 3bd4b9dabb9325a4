package games

import (
	"slices"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

// Rematches take the players of a game that has seats on to their next. Whoever asks
// first has its id recorded in the game that is over, so everyone ends up in the same one.
type Rematches[S events.Game] struct {
	Routes *Routes[S]
	Seats  func(state S) events.Seats
	// Call is the command that records the next game's id, and Next reads it back.
	Call func(id string) events.Command[S]
	Next func(state S) string
	// Start is the command that starts the game after an earlier one, with these seats.
	Start func(earlier projections.Snapshot[S], seats events.Seats) (events.Command[S], error)
}

// Follow returns the same players' next game, and starts it if nobody has yet.
//
// Any commands that are given end this game first. Nothing is recorded unless
// everyone can be seated, so nobody is called to a game that can't start.
func (m *Rematches[S]) Follow(c *fiber.Ctx, game *projections.Live[S], first ...events.Command[S]) (*projections.Live[S], error) {
	ctx, service, from := c.UserContext(), m.Routes.Site.Commands, m.Routes.Site.Caller(c)
	earlier := projections.Copy(game)
	seats := m.Seats(earlier.State)
	if _, err := seats.Actor(from, seats.First(from.Browser)); err != nil {
		return nil, err
	}
	if events.FixtureOf(earlier.State) != nil {
		return nil, events.NoRematch()
	}
	if next, err := m.Routes.Shelf.Find(m.Next(earlier.State)); err == nil {
		return next, nil
	}
	seats, err := service.Reseat(seats)
	if err != nil {
		return nil, err
	}
	start, err := m.Start(earlier, seats)
	if err != nil {
		return nil, err
	}
	for _, command := range append(slices.Clip(first), m.Call(uuid.NewString())) {
		if _, err := commands.Run(ctx, service, game, command, from); err != nil {
			return nil, err
		}
	}
	id, err := uuid.Parse(projections.Look(game, func(now projections.Snapshot[S]) string { return m.Next(now.State) }))
	if err != nil {
		return nil, err
	}
	return commands.Start(ctx, service, m.Routes.Shelf, id, nil, func([]events.Person) events.Command[S] { return start }, from)
}
