// Package rpsls holds the routes under /rpsls.
package rpsls

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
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

type handler struct {
	*games.Routes[state]
	*games.Invitations[state]
	rematches *games.Rematches[state]
	match     *games.LivePage[state, view.Viewer]
	ending    ending
}

// New returns the game's part of the site.
func New(site *web.Site, pages *livepage.Server) games.Game {
	h := &handler{ending: ending{club: site.Hall.Club}}
	h.Routes = &games.Routes[state]{
		Site: site, Pages: pages, Shelf: site.Hall.RPSLS.Shelf, Game: view.Game(),
		Card: func(game snapshot, from events.Caller) (views.Card, bool) {
			return view.Card(view.Listing{Reading: h.read(game), From: from})
		},
		Account: view.Account(),
		Still:   func(past snapshot, _ *forms.Form) templ.Component { return view.Still(h.read(past)) },
	}
	h.Invitations = &games.Invitations[state]{
		Routes: h.Routes, Nameless: true,
		Seats: func(m state) events.Seats { return m.Seats },
		Take:  func(_ int, guest events.Person) events.Command[state] { return rpsls.Join{Person: guest} },
		Offer: func(game snapshot, _ int) string { return view.Offer(h.read(game)) },
	}
	h.rematches = &games.Rematches[state]{
		Routes: h.Routes, Seats: h.Seats,
		Call: func(id string) events.Command[state] { return rpsls.CallRematch{Match: id} },
		Next: func(m state) string { return m.Next },
		Start: func(earlier snapshot, seats events.Seats) (events.Command[state], error) {
			return rpsls.StartRematch{Terms: earlier.State.Terms, Seats: seats, After: earlier.Subject.ID()}, nil
		},
	}
	h.match = h.matchPage()
	return h
}

func (h *handler) Mount(routes fiber.Router) {
	routes.Get("/new", h.startForm)
	routes.Post("/", h.start)
	routes.Post("/play", h.resume)
	routes.Get("/rules", h.rules)
	routes.Get("/tutorial", h.tutorial)

	h.match.Mount(routes)
	routes.Post("/:id/throws", h.With(h.throw))
	routes.Post("/:id/commitments", h.With(h.recommit))
	routes.Get("/:id/habits", h.With(h.habits))
	routes.Get("/:id/share", h.Share(view.Watching()))
	routes.Get("/:id/end", h.AskToEnd(h.ending, view.ConfirmEnd))
	routes.Post("/:id/end", h.With(h.end))
	routes.Post("/:id/again", h.With(h.again))
}

func (h *handler) read(game snapshot) view.Reading {
	return view.Reading{Match: game.State, Subject: game.Subject, Chain: game.Chain, Names: h.Site.Hall.Club.Name}
}
