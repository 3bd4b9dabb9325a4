package memory

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/memory"
)

func (h *handler) playPage() *games.LivePage[state, view.Viewer] {
	return &games.LivePage[state, view.Viewer]{
		Routes: h.Routes,
		// The best times beside the board come from other games.
		Also: func(*projections.Live[state]) []projections.Source { return []projections.Source{h.Shelf.Outcomes()} },
		Audience: func(g state, from events.Caller, _ *forms.Form) (viewer view.Viewer, _ error) {
			for i := range g.Seats {
				viewer[i] = g.Seats.Holds(from.Browser, i+1)
			}
			return viewer, nil
		},
		Draw: func(game snapshot, viewer view.Viewer, now time.Time) views.View {
			scene := view.Scene{Reading: h.read(game), Viewer: viewer, Now: now}
			if game.State.Running() && !game.State.Seats.Full() {
				host := viewer[0]
				scene.Waiting = h.Waiting(game, host)
				return view.Lobby(scene)
			}
			return view.Play(scene)
		},
		Page: func(game snapshot, viewer view.Viewer, live templ.Component) views.Page {
			return view.Page(view.Scene{Reading: h.read(game), Viewer: viewer, Now: commands.TimeIn(h.Site.Commands, game), Live: live})
		},
	}
}

func (h *handler) flip(c *fiber.Ctx, game live) error {
	form, from := forms.Read(c), h.Site.Caller(c)
	card := form.Int("card", 0)
	meant := projections.Look(game, func(now snapshot) int {
		from.Now = commands.TimeIn(h.Site.Commands, now)
		return now.State.BoardPressed(card, from).Number
	})
	spot := memory.Spot{Board: form.Int("board", meant), Card: card}
	return h.play.Move(c, game, form, memory.Press{Spot: spot, Back: form.Ticked("back")})
}

func (h *handler) pause(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	return h.play.Run(c, game, form, memory.Pause{Board: h.board(c, game, form)})
}

func (h *handler) resume(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	return h.play.Move(c, game, form, memory.Resume{Board: h.board(c, game, form)})
}

func (h *handler) claim(c *fiber.Ctx, game live) error {
	return h.play.Run(c, game, forms.Read(c), memory.Claim{})
}

// board is the board that a form names, or else the one that its browser is playing.
func (h *handler) board(c *fiber.Ctx, game live, form *forms.Form) int {
	browser := h.Site.Caller(c).Browser
	return form.Int("board", projections.Look(game, func(now snapshot) int { return now.State.BoardFor(browser).Number }))
}
