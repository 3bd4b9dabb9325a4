package rpsls

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

func (h *handler) matchPage() *games.LivePage[state, view.Viewer] {
	return &games.LivePage[state, view.Viewer]{
		Routes: h.Routes,
		Audience: func(m state, from events.Caller, query *forms.Form) (view.Viewer, error) {
			end, _ := h.ending.Decide(m, from)
			return view.Viewer{Seat: m.SeatOf(from.Browser), Cleared: query.Int("again", -1) == len(m.Rounds), MayEnd: end.Event != nil}, nil
		},
		Draw: h.draw,
		Page: func(game snapshot, _ view.Viewer, live templ.Component) views.Page {
			return view.Page(view.Scene{Reading: h.read(game), Live: live})
		},
	}
}

func (h *handler) draw(game snapshot, viewer view.Viewer, _ time.Time) views.View {
	m, scene := game.State, view.Scene{Reading: h.read(game), Viewer: viewer}
	if m.Running() && !m.Seats.Full() {
		scene.Waiting = h.Waiting(game, viewer.Seat == 1)
		return view.Lobby(scene)
	}
	for i, seat := range m.Seats {
		scene.AllTime[i] = h.Site.Hall.RPSLS.Career(seat).Tally
	}
	return view.Arena(scene)
}

func (h *handler) throw(c *fiber.Ctx, game live) error {
	form, browser := forms.Read(c), h.Site.Caller(c).Browser
	throw, err := rpsls.ParseThrow(form.Text("throw"))
	form.Fail(err)
	play := rpsls.Play{Seat: form.Int("seat", 0), Throw: throw}
	play = projections.Look(game, func(now snapshot) rpsls.Play { return play.By(now.State, browser) })
	receipt, refusal := h.Move(c, game, form, namedPlay{Play: play, service: h.Site.Commands})
	// Even after a refusal, so that a script which throws again after a crash finds a commitment.
	h.prepare(c, game)
	return h.match.Answer(c, game, receipt, refusal)
}

func (h *handler) end(c *fiber.Ctx, game live) error {
	return h.match.Run(c, game, forms.Read(c), h.ending)
}
