// Package games is what every game's routes share: commands, its live pages,
// invitations, replay, audit and export.
package games

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/views"
)

// A Game is one kind of game on the site.
type Game interface {
	LinkAcceptor
	// Mount adds the game's routes under /{kind}.
	Mount(routes fiber.Router)
	// Tile is the game's entry on the menu.
	Tile(from events.Caller) views.Tile
	// Cards are its games for the dashboard.
	Cards(from events.Caller) views.Dashboard
	// Contests are its part in tournaments, or nil if it has none.
	Contests() Contests
	// Past are up to limit of its games that a search chooses, the latest first.
	Past(search Search, from events.Caller, limit int) []views.Card
}

// A LinkAcceptor takes the links of one kind of subject.
type LinkAcceptor interface {
	// Kind is that kind. It also starts a game's addresses.
	Kind() events.Kind
	// Invitation says what a link offers, or refuses one that is spent.
	Invitation(link commands.Link, from events.Caller) (views.Invitation, error)
	// Accept spends a link, and returns the address to go on to.
	Accept(c *fiber.Ctx, link commands.Link) (string, error)
}
