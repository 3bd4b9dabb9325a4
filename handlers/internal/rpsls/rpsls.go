// Package rpsls holds the routes under /rpsls.
package rpsls

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

type (
	state    = *rpsls.Match
	live     = *projections.Live[state]
	snapshot = projections.Snapshot[state]
)

type arena struct {
	*web.Table[state]
	*web.Seating[state]
	match *web.Screen[state, view.Viewer]
}

// New returns the game's part of the site.
func New(site *web.Site) web.Game {
	a := &arena{}
	a.Table = &web.Table[state]{
		Site: site, Shelf: site.Hall.RPSLS.Shelf, Game: view.Game(),
		Card: func(game snapshot, from events.Caller) (views.Card, bool) {
			return view.Card(view.Listing{Reading: a.read(game), From: from})
		},
		Account: view.Account(),
		Still:   func(past snapshot, _ *web.Form) templ.Component { return view.Still(a.read(past)) },
	}
	a.Seating = &web.Seating[state]{
		Table: a.Table,
		Seats: func(m state) events.Seats { return m.Seats },
		Take:  func(_ int, guest events.Person) events.Command[state] { return rpsls.Join{Person: guest} },
		Offer: func(game snapshot, _ int) string { return view.Offer(a.read(game)) },
	}
	a.match = a.matchScreen()
	return a
}

func (a *arena) Mount(routes fiber.Router) {
	routes.Get("/new", a.startForm)
	routes.Post("/", a.start)
	routes.Post("/play", a.resume)
	routes.Get("/rules", a.rules)
	routes.Get("/tutorial", a.tutorial)

	a.match.Mount(routes)
	routes.Post("/:id/throws", a.With(a.throw))
	routes.Post("/:id/commitments", a.With(a.recommit))
	routes.Get("/:id/habits", a.With(a.habits))
	routes.Get("/:id/share", a.Share(view.Watching()))
	routes.Get("/:id/end", a.AskToEnd(rpsls.Stop{}, view.ConfirmEnd))
	routes.Post("/:id/end", a.With(a.end))
}

func (a *arena) read(game snapshot) view.Reading {
	return view.Reading{Match: game.State, Subject: game.Subject, Chain: game.Chain, Names: a.Site.Hall.Club.Name}
}
