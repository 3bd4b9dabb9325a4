package handlers

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/leagues"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/tournaments"
	"github.com/scorehall/scorehall/handlers/internal/web"
)

// handler serves the pages that belong to all the games.
type handler struct {
	site        *web.Site
	pages       *livepage.Server
	games       []games.Game
	leagues     *leagues.Handler
	tournaments *tournaments.Handler
	acceptors   []games.LinkAcceptor
}

// mount adds each game's routes, and those that they share.
func (h handler) mount(app fiber.Router) {
	for _, game := range h.games {
		game.Mount(app.Group("/" + string(game.Kind())))
		h.acceptors = append(h.acceptors, game)
	}
	h.pages.Mount(app, "/", h.home)
	app.Get("/games", h.past)
	app.Get("/settings", h.settings)
	app.Post("/settings", h.saveSettings)
	app.Get("/join/:token", h.invite)
	app.Post("/join/:token", h.join)
}
