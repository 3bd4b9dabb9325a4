package games

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// Share makes the handler that hands out a game's address for watching.
func (r *Routes[S]) Share(words views.Watching) fiber.Handler {
	return r.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		page := address.Game(game.Subject())
		return r.Site.Panel(c, views.Page{Title: "Let others watch", Game: r.Game, Body: views.Watch(words, page, r.Site.Link(page))})
	})
}

// AskToEnd makes the handler that asks before a command ends a game. It refuses whoever the command would.
func (r *Routes[S]) AskToEnd(end events.Command[S], words func(state S) views.Ending) fiber.Handler {
	return r.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		if _, err := commands.Try(r.Site.Commands, game, end, r.Site.Caller(c)); err != nil {
			return err
		}
		ending := projections.Look(game, func(now projections.Snapshot[S]) views.Ending { return words(now.State) })
		return r.Site.Panel(c, views.Page{Title: ending.Title, Game: r.Game, Body: views.ConfirmEnding(ending, address.Game(game.Subject()))})
	})
}
