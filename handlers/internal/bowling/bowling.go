// Package bowling holds the routes under /bowling.
package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

type (
	state    = *bowling.Competition
	live     = *projections.Live[state]
	snapshot = projections.Snapshot[state]
)

type alley struct {
	*web.Table[state]
	lane *web.Screen[state, view.Seat]
}

// New returns bowling's part of the site.
func New(site *web.Site) web.Game {
	a := &alley{}
	a.Table = &web.Table[state]{
		Site: site, Shelf: site.Hall.Bowling, Game: view.Game(),
		Card:  func(game snapshot, from events.Caller) (views.Card, bool) { return a.read(game).Card(from), true },
		Tell:  func(past snapshot, r events.Record) views.Line { return a.read(past).Tell(r) },
		Still: func(past snapshot, _ *web.Form) templ.Component { return a.read(past).Still(1) },
	}
	a.lane = a.laneScreen()
	return a
}

func (a *alley) Mount(routes fiber.Router) {
	routes.Get("/new", a.startForm)
	routes.Post("/", a.start)
	a.lane.Mount(routes)
	a.MountRecord(routes)
	routes.Get("/:id/results.csv", a.With(a.results))

	routes.Post("/:id/rolls", a.With(a.roll))
	routes.Post("/:id/undos", a.With(a.undo))
	routes.Post("/:id/turns", a.With(a.callUp))
	routes.Get("/:id/abandon", a.With(a.confirmAbandon))
	routes.Post("/:id/abandon", a.With(a.abandon))

	routes.Get("/:id/corrections/new", a.With(a.newCorrection))
	routes.Post("/:id/corrections/draft", a.With(a.redraft))
	routes.Post("/:id/corrections/preview", a.With(a.preview))
	routes.Post("/:id/corrections", a.With(a.correct))

	routes.Get("/:id/share", a.With(a.share))
	routes.Post("/:id/judges", a.With(a.issueJudge))
	routes.Post("/:id/revocations", a.With(a.revoke))
}

func (*alley) Tile(events.Caller) views.Tile { return view.Tile() }

func (a *alley) read(game snapshot) view.Reading {
	return view.Reading{Competition: game.State, Subject: game.Subject, Names: a.Site.Hall.Club.Name}
}

// panel answers with a panel drawn from the competition as it stands.
func (a *alley) panel(c *fiber.Ctx, game live, title string, draw func(now snapshot, from events.Caller) (templ.Component, error)) error {
	from := a.Site.Caller(c)
	return game.Read(func(now snapshot) error {
		body, err := draw(now, from)
		if err != nil {
			return err
		}
		return a.Site.Panel(c, views.Page{Title: title, Game: a.Game, Body: body})
	})
}

func (a *alley) results(c *fiber.Ctx, game live) error {
	return game.Read(func(now snapshot) error {
		file, err := sheets.ResultsCSV(now.State, a.read(now).Name)
		if err != nil {
			return err
		}
		return web.Download(c, web.FileName(now.Subject, "results.csv"), "text/csv; charset=utf-8", file)
	})
}
