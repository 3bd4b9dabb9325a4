package memory

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/memory"
)

// again makes the handler that leads to the same players' next game, after any commands that end this one.
func (h *handler) again(first ...events.Command[state]) fiber.Handler {
	return h.With(func(c *fiber.Ctx, game live) error {
		next, err := h.rematches.Follow(c, game, first...)
		if err != nil {
			return err
		}
		return web.GoTo(c, address.Game(next.Subject()))
	})
}

// restarting is Leave for the sake of a new deal, which a tournament's game does not have.
type restarting struct{}

func (restarting) Decide(g state, from events.Caller) (events.Decision, error) {
	if g.Fixture != nil {
		return events.Decision{}, events.NoRematch()
	}
	return memory.Leave{}.Decide(g, from)
}

func redeal(earlier snapshot, seats events.Seats) (events.Command[state], error) {
	terms := earlier.State.Terms
	if err := terms.Check(); err != nil {
		return nil, err
	}
	return memory.Start{Terms: terms, Seats: seats, Decks: deal(terms), After: earlier.Subject.ID()}, nil
}

// abandon ends the game, and goes back to the names, or to its tournament.
func (h *handler) abandon(c *fiber.Ctx, game live) error {
	if _, err := h.Run(c, game, forms.Read(c), memory.Leave{}); err != nil {
		return err
	}
	return web.GoTo(c, projections.Look(game, func(now snapshot) string {
		if now.State.Fixture != nil {
			return address.Bracket(now.State.Fixture)
		}
		return view.NewGame(h.read(now))
	}))
}
