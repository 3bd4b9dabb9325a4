package web

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

// Share makes the handler that hands out a game's address for watching.
func (t *Table[S]) Share(words views.Watching) fiber.Handler {
	return t.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		address := views.Address(game.Subject(), "")
		return t.Site.Panel(c, views.Page{Title: "Let others watch", Game: t.Game, Body: views.Watch(words, address, t.Site.Link(address))})
	})
}

// AskToEnd makes the handler that asks before a command ends a game. It refuses whoever the command would.
func (t *Table[S]) AskToEnd(end events.Command[S], words func(state S) views.Ending) fiber.Handler {
	return t.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		if _, err := commands.Try(t.Site.Desk, game, end, t.Site.Caller(c)); err != nil {
			return err
		}
		ending := projections.Look(game, func(now projections.Snapshot[S]) views.Ending { return words(now.State) })
		return t.Site.Panel(c, views.Page{Title: ending.Title, Game: t.Game, Body: views.ConfirmEnding(ending, views.Address(game.Subject(), ""))})
	})
}
