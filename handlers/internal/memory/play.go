package memory

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/memory"
)

func (p *parlour) playScreen() *web.Screen[state, view.Viewer] {
	return &web.Screen[state, view.Viewer]{
		Table: p.Table,
		Audience: func(g state, from events.Caller, _ *web.Form) (viewer view.Viewer, _ error) {
			for i := range g.Seats {
				viewer[i] = g.Seats.Holds(from.Browser, i+1)
			}
			return viewer, nil
		},
		Draw: func(game snapshot, viewer view.Viewer, now time.Time) views.View {
			scene := view.Scene{Reading: p.read(game), Viewer: viewer, Now: now}
			if game.State.Running() && !game.State.Seats.Full() {
				host := viewer[0]
				scene.Waiting = p.Waiting(game, host)
				return view.Lobby(scene)
			}
			return view.Play(scene)
		},
		Page: func(game snapshot, viewer view.Viewer, live templ.Component) views.Page {
			return view.Page(view.Scene{Reading: p.read(game), Viewer: viewer, Now: game.Chain.Stamp(p.Site.Desk.Now()), Live: live})
		},
	}
}

func (p *parlour) flip(c *fiber.Ctx, game live) error {
	form, from := web.ReadForm(c), p.Site.Caller(c)
	card := form.Int("card", 0)
	meant := projections.Look(game, func(now snapshot) int {
		from.Now = now.Chain.Stamp(p.Site.Desk.Now())
		return now.State.BoardPressed(card, from).Number
	})
	spot := memory.Spot{Board: form.Int("board", meant), Card: card}
	return p.screen.Move(c, game, form, memory.Press{Spot: spot, Back: form.Ticked("back")})
}

func (p *parlour) pause(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	return p.screen.Run(c, game, form, memory.Pause{Board: p.board(c, game, form)})
}

func (p *parlour) resume(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	return p.screen.Move(c, game, form, memory.Resume{Board: p.board(c, game, form)})
}

// board is the board that a form names, or else the one that its browser is playing.
func (p *parlour) board(c *fiber.Ctx, game live, form *web.Form) int {
	browser := p.Site.Caller(c).Browser
	return form.Int("board", projections.Look(game, func(now snapshot) int { return now.State.BoardFor(browser).Number }))
}
