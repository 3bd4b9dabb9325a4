package handlers

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/web"
)

// lobby serves the pages that belong to all the games.
type lobby struct {
	site  *web.Site
	games []web.Game
	doors []web.Door
}

// mount adds each game's routes, and the lobby's own.
func (l lobby) mount(app fiber.Router) {
	for _, game := range l.games {
		game.Mount(app.Group("/" + string(game.Kind())))
		l.doors = append(l.doors, game)
	}
	app.Get("/", l.home)
	app.Get("/live", l.stream)
	app.Get("/games", l.past)
	app.Get("/settings", l.settings)
	app.Post("/settings", l.saveSettings)
	app.Get("/join/:token", l.invite)
	app.Post("/join/:token", l.join)
}
