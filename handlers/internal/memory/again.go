package memory

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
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
	return web.GoTo(c, projections.Look(game, func(now snapshot) string { return p.read(now).NewGame() }))
}

// confirm makes the handler that asks a player before their game is ended.
func (p *parlour) confirm(title string, question func(address string) templ.Component) func(*fiber.Ctx, live) error {
	return func(c *fiber.Ctx, game live) error {
		if err := commands.Try(p.Site.Desk, game, memory.Abandon{}, p.Site.Caller(c), nil); err != nil {
			return err
		}
		return p.Site.Panel(c, views.Page{Title: title, Game: p.Game, Body: question(views.Address(game.Subject(), ""))})
	}
}
