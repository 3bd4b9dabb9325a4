// Package memory holds the routes under /memory.
package memory

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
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

type handler struct {
	*games.Routes[state]
	games.Invitations[state]
	rematches *games.Rematches[state]
	play      *games.LivePage[state, view.Viewer]
}

// New returns Memory's part of the site.
func New(site *web.Site, pages *livepage.Server) games.Game {
	h := &handler{}
	h.Routes = &games.Routes[state]{
		Site: site, Pages: pages, Shelf: site.Hall.Memory, Game: view.Game(),
		Card: func(game snapshot, from events.Caller) (views.Card, bool) {
			return view.Card(view.Listing{Reading: h.read(game), From: from})
		},
		Account: view.Account(),
		Still:   func(past snapshot, _ *forms.Form) templ.Component { return view.Still(h.read(past)) },
	}
	h.Invitations = games.Invitations[state]{
		Routes: h.Routes,
		Seats:  func(g state) events.Seats { return g.Seats },
		Take: func(seat int, guest events.Person) events.Command[state] {
			return memory.TakeSeat{Seat: seat, Person: guest}
		},
		Offer: func(game snapshot, _ int) string { return view.Offer(h.read(game)) },
	}
	h.rematches = &games.Rematches[state]{
		Routes: h.Routes, Seats: h.Seats, Start: redeal,
		Call: func(id string) events.Command[state] { return memory.CallRematch{Game: id} },
		Next: func(g state) string { return g.Next },
	}
	h.play = h.playPage()
	return h
}

func (h *handler) Mount(routes fiber.Router) {
	routes.Get("/new", h.startForm)
	routes.Post("/", h.start)
	h.play.Mount(routes)
	routes.Get("/:id/share", h.Share(view.Watching()))

	routes.Post("/:id/flips", h.With(h.flip))
	routes.Post("/:id/pause", h.With(h.pause))
	routes.Post("/:id/resume", h.With(h.resume))
	routes.Post("/:id/claim", h.With(h.claim))

	routes.Post("/:id/again", h.again())
	routes.Get("/:id/restart", h.AskToEnd(restarting{}, view.ConfirmRestart))
	routes.Post("/:id/restart", h.again(memory.Leave{}))
	routes.Get("/:id/abandon", h.AskToEnd(memory.Leave{}, view.ConfirmAbandon))
	routes.Post("/:id/abandon", h.With(h.abandon))
}

func (*handler) Tile(events.Caller) views.Tile { return view.Tile() }

func (h *handler) read(game snapshot) view.Reading {
	return view.Reading{Game: game.State, Subject: game.Subject, Chain: game.Chain, Names: h.Site.Hall.Club.Name, Bests: h.Site.Hall.MemoryBests}
}
