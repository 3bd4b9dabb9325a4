package memory

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/memory"
)

// again leads to the same players' next game, and deals it if nobody has yet.
func (p *parlour) again(c *fiber.Ctx, game live) error {
	if _, err := p.Run(c, game, web.ReadForm(c), memory.CallRematch{Game: uuid.NewString()}); err != nil {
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
	if err := cmp.Or(start.Check(), p.Site.Desk.CheckSeats(start.Seats)); err != nil {
		return err
	}
	start.Decks = deal(start.Terms)
	samePlayers := func([]events.Person) events.Command[state] { return start }
	next, err := commands.Start(c.UserContext(), p.Site.Desk, p.Shelf, id, nil, samePlayers, p.Site.Caller(c))
	if err != nil {
		return err
	}
	return web.GoTo(c, views.Address(next.Subject(), ""))
}

func (p *parlour) restart(c *fiber.Ctx, game live) error {
	if _, err := p.Run(c, game, web.ReadForm(c), memory.Abandon{}); err != nil {
		return err
	}
	return p.again(c, game)
}

// abandon ends the game, and goes back to the names.
func (p *parlour) abandon(c *fiber.Ctx, game live) error {
	if _, err := p.Run(c, game, web.ReadForm(c), memory.Abandon{}); err != nil {
		return err
	}
	return web.GoTo(c, projections.Look(game, func(now snapshot) string { return view.NewGame(p.read(now)) }))
}
