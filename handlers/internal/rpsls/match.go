package rpsls

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

func (a *arena) matchScreen() *web.Screen[state, view.Viewer] {
	return &web.Screen[state, view.Viewer]{
		Table: a.Table,
		Audience: func(m state, from events.Caller, query *web.Form) (view.Viewer, error) {
			return view.Viewer{Seat: m.SeatOf(from.Browser), Cleared: query.Int("again", -1) == len(m.Rounds)}, nil
		},
		Draw: a.draw,
		Page: func(game snapshot, _ view.Viewer, live templ.Component) views.Page {
			return view.Page(view.Scene{Reading: a.read(game), Live: live})
		},
	}
}

func (a *arena) draw(game snapshot, viewer view.Viewer, _ time.Time) views.View {
	m, scene := game.State, view.Scene{Reading: a.read(game), Viewer: viewer, NextID: uuid.NewString()}
	if m.Running() && !m.Seats.Full() {
		scene.Waiting = a.Waiting(game, viewer.Seat == 1)
		return view.Lobby(scene)
	}
	for i, seat := range m.Seats {
		scene.AllTime[i] = a.Site.Hall.RPSLS.Career(seat).Tally
	}
	return view.Arena(scene)
}

func (a *arena) throw(c *fiber.Ctx, game live) error {
	form, browser := web.ReadForm(c), a.Site.Caller(c).Browser
	throw, err := rpsls.ParseThrow(form.Text("throw"))
	form.Fail(err)
	play := rpsls.Play{Seat: form.Int("seat", 0), Throw: throw}
	play = projections.Look(game, func(now snapshot) rpsls.Play { return play.By(now.State, browser) })
	receipt, refusal := a.Move(c, game, form, play)
	// Even after a refusal, so that a script which throws again after a crash finds a commitment.
	a.prepare(c, game)
	return a.match.Answer(c, game, receipt, refusal)
}

func (a *arena) end(c *fiber.Ctx, game live) error {
	return a.match.Run(c, game, web.ReadForm(c), rpsls.Stop{})
}
