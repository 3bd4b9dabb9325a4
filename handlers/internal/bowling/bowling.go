// Package bowling holds the routes under /bowling.
package bowling

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

type (
	state    = *bowling.Competition
	command  = events.Command[state]
	live     = *projections.Live[state]
	snapshot = projections.Snapshot[state]
)

type handler struct {
	*games.Routes[state]
	// lane is a competition's own page: a lane's sheet, or the standings.
	lane *games.LivePage[state, view.Viewer]
}

// New returns bowling's part of the site.
func New(site *web.Site, pages *livepage.Server) games.Game {
	h := &handler{}
	h.Routes = &games.Routes[state]{
		Site: site, Pages: pages, Shelf: site.Hall.Bowling, Game: view.Game(),
		Card: func(game snapshot, from events.Caller) (views.Card, bool) {
			return view.Card(view.Listing{Reading: h.read(game), From: from}), true
		},
		Featured: h.latestOfficial,
		Account:  view.Account(),
		Still:    h.still,
	}
	h.lane = h.lanePage()
	return h
}

func (h *handler) Mount(routes fiber.Router) {
	routes.Get("/new", h.startForm)
	routes.Post("/", h.start)
	routes.Post("/codes", h.enterCode)
	routes.Get("/:id/scores", h.toLeague(address.Recap))
	routes.Get("/:id/screen", h.toLeague(address.Screen))
	h.mountSetup(routes)
	h.mountSheets(routes)

	h.mountLane(routes)
	h.mountCorrections(routes)
	h.mountAmendments(routes)
	h.mountScores(routes)
	h.mountTools(routes)
	h.mountCalls(routes)
	h.mountDesk(routes)
	h.mountRights(routes)
	h.mountFinals(routes)
	h.bigScreen().Mount(routes)

	routes.Post("/:id/again", h.With(h.again))
	routes.Get("/:id/print", h.With(h.print))
}

func (h *handler) latestOfficial() (latest []live) {
	const featured = 6
	for _, official := range h.Site.Hall.Officials.Latest(featured) {
		if game, err := h.Shelf.Find(official.Subject.ID()); err == nil && !official.Abandoned {
			latest = append(latest, game)
		}
	}
	return latest
}

func (h *handler) Tile(events.Caller) views.Tile {
	return view.Tile(view.Menu{Competing: len(h.Site.Hall.Officials.Open()) > 0})
}

func (h *handler) read(game snapshot) view.Reading {
	people := h.Site.Hall.Club
	return view.Reading{Competition: game.State, Subject: game.Subject, Chain: game.Chain, Names: people.Name, Finds: people.Finds, Rulings: people.Rulings()}
}

func (h *handler) print(c *fiber.Ctx, game live) error {
	r := h.read(projections.Copy(game))
	printout := view.Print(view.Printout{Reading: r, Sheets: forms.Read(c).Ticked("sheets")})
	return h.Site.LongPage(c, views.Page{Title: "Results · " + r.Title(), Game: h.Game, Body: printout})
}
