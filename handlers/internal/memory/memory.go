// Package memory holds the routes under /memory.
package memory

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/memory"
)

type (
	state    = *memory.Game
	live     = *projections.Live[state]
	snapshot = projections.Snapshot[state]
)

type parlour struct {
	*web.Table[state]
	web.Seating[state]
	screen *web.Screen[state, view.Viewer]
}

// New returns Memory's part of the site.
func New(site *web.Site) web.Game {
	p := &parlour{}
	p.Table = &web.Table[state]{
		Site: site, Shelf: site.Hall.Memory, Game: view.Game(),
		Card: func(game snapshot, from events.Caller) (views.Card, bool) {
			return view.Card(view.Listing{Reading: p.read(game), From: from})
		},
		Account: view.Account(),
		Still:   func(past snapshot, _ *web.Form) templ.Component { return view.Still(p.read(past)) },
	}
	p.Seating = web.Seating[state]{
		Table: p.Table,
		Seats: func(g state) events.Seats { return g.Seats },
		Take: func(seat int, guest events.Person) events.Command[state] {
			return memory.TakeSeat{Seat: seat, Person: guest}
		},
		Offer: func(game snapshot, _ int) string { return view.Offer(p.read(game)) },
	}
	p.screen = p.playScreen()
	return p
}

func (p *parlour) Mount(routes fiber.Router) {
	routes.Get("/new", p.startForm)
	routes.Post("/", p.start)
	p.screen.Mount(routes)
	routes.Get("/:id/share", p.Share(view.Watching()))

	routes.Post("/:id/flips", p.With(p.flip))
	routes.Post("/:id/pause", p.With(p.pause))
	routes.Post("/:id/resume", p.With(p.resume))

	routes.Post("/:id/again", p.With(p.again))
	routes.Get("/:id/restart", p.AskToEnd(memory.Abandon{}, view.ConfirmRestart))
	routes.Post("/:id/restart", p.With(p.restart))
	routes.Get("/:id/abandon", p.AskToEnd(memory.Abandon{}, view.ConfirmAbandon))
	routes.Post("/:id/abandon", p.With(p.abandon))
}

func (*parlour) Tile(events.Caller) views.Tile { return view.Tile() }

func (p *parlour) read(game snapshot) view.Reading {
	return view.Reading{Game: game.State, Subject: game.Subject, Chain: game.Chain, Names: p.Site.Hall.Club.Name, Bests: p.Site.Hall.MemoryBests}
}
