// Package bowling holds the routes under /bowling.
package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

type (
	state    = *bowling.Competition
	command  = events.Command[state]
	live     = *projections.Live[state]
	snapshot = projections.Snapshot[state]
)

type alley struct {
	*web.Table[state]
	// lane is a competition's own page: a lane's sheet, or the standings.
	lane *web.Screen[state, view.Seat]
}

// New returns bowling's part of the site.
func New(site *web.Site) web.Game {
	a := &alley{}
	a.Table = &web.Table[state]{
		Site: site, Shelf: site.Hall.Bowling, Game: view.Game(),
		Card: func(game snapshot, from events.Caller) (views.Card, bool) {
			return view.Card(view.Listing{Reading: a.read(game), From: from}), true
		},
		Billing: func(c state) (name, day string) { return c.Name, c.Date },
		Account: view.Account(),
		Still:   a.still,
	}
	a.lane = a.laneScreen()
	return a
}

func (a *alley) Mount(routes fiber.Router) {
	routes.Get("/new", a.startForm)
	routes.Post("/", a.start)
	routes.Post("/codes", a.enterCode)
	a.mountSetup(routes)
	a.mountSheets(routes)

	a.mountLane(routes)
	a.mountCorrections(routes)
	a.mountTools(routes)
	a.mountCalls(routes)
	a.mountDesk(routes)
	a.mountRights(routes)
	a.bigScreen().Mount(routes)

	routes.Get("/:id/print", a.With(a.print))
}

func (a *alley) Tile(events.Caller) views.Tile {
	return view.Tile(view.Menu{Competing: len(a.Site.Hall.Officials.Open()) > 0})
}

func (a *alley) read(game snapshot) view.Reading {
	return view.Reading{Competition: game.State, Subject: game.Subject, Chain: game.Chain, Names: a.Site.Hall.Club.Name}
}

func (a *alley) print(c *fiber.Ctx, game live) error {
	return a.page(c, game, "Results", func(r view.Reading, _ events.Caller) (templ.Component, error) {
		return view.Print(view.Printout{Reading: r, Sheets: web.ReadForm(c).Ticked("sheets")}), nil
	})
}
