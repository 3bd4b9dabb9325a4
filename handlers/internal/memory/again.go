package memory

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/memory"
)

// again leads to the same players' next game, and deals it if nobody has yet.
func (h *handler) again(c *fiber.Ctx, game live) error {
	if _, err := h.Run(c, game, forms.Read(c), memory.CallRematch{Game: uuid.NewString()}); err != nil {
		return err
	}
	var id uuid.UUID
	var start memory.Start
	err := game.Read(func(now snapshot) (err error) {
		start = memory.Start{Terms: now.State.Terms, Seats: slices.Clone(now.State.Seats), After: now.Subject.ID()}
		id, err = uuid.Parse(now.State.Next)
		return err
	})
	if err != nil {
		return err
	}
	if err := cmp.Or(start.Check(), h.Site.Commands.CheckSeats(start.Seats)); err != nil {
		return err
	}
	start.Decks = deal(start.Terms)
	samePlayers := func([]events.Person) events.Command[state] { return start }
	next, err := commands.Start(c.UserContext(), h.Site.Commands, h.Shelf, id, nil, samePlayers, h.Site.Caller(c))
	if err != nil {
		return err
	}
	return web.GoTo(c, address.Game(next.Subject()))
}

func (h *handler) restart(c *fiber.Ctx, game live) error {
	if _, err := h.Run(c, game, forms.Read(c), memory.Abandon{}); err != nil {
		return err
	}
	return h.again(c, game)
}

// abandon ends the game, and goes back to the names.
func (h *handler) abandon(c *fiber.Ctx, game live) error {
	if _, err := h.Run(c, game, forms.Read(c), memory.Abandon{}); err != nil {
		return err
	}
	return web.GoTo(c, projections.Look(game, func(now snapshot) string { return view.NewGame(h.read(now)) }))
}
