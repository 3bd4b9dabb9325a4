package bowling

import (
	"cmp"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	view "github.com/scorehall/scorehall/views/bowling"
)

// mountTools adds what a judge can do about one bowler's game.
func (h *handler) mountTools(routes fiber.Router) {
	routes.Get("/:id/tools", h.show(tools))

	routes.Post("/:id/swaps", h.drafting(func(c state, entry, game int, form *forms.Form) (view.Draft, error) {
		return drafted(c.Swap(entry, form.Int("other", 0), game, form.Int("frame", 0)))
	}))
	routes.Post("/:id/insertions", h.drafting(func(c state, entry, game int, form *forms.Form) (view.Draft, error) {
		return redeal{entry: entry, game: game, position: form.Int("position", 0), insert: true, ball: form.Text("ball")}.draft(c)
	}))
	routes.Post("/:id/removals", h.drafting(func(c state, entry, game int, form *forms.Form) (view.Draft, error) {
		return redeal{entry: entry, game: game, position: form.Int("position", 0)}.draft(c)
	}))
	routes.Post("/:id/totals", h.drafting(func(c state, entry, game int, form *forms.Form) (view.Draft, error) {
		return drafted(c.TotalAlone(entry, game, form.Optional("total")))
	}))
	routes.Post("/:id/handicaps", h.drafting(func(c state, entry, _ int, form *forms.Form) (view.Draft, error) {
		change := bowling.HandicapChange{Entry: entry, Average: average(form, form.Text("average"), 0)}
		usual := c.Handicap.For(change.Average)
		if e, err := c.Entry(entry); err == nil && c.Handicap.AreStated() {
			usual = e.Handicap
		}
		change.Handicap = form.Int("handicap", usual)
		return drafted(bowling.Correct{Handicaps: []bowling.HandicapChange{change}}, nil)
	}))

	run := func(read func(*forms.Form) command) fiber.Handler { return h.submit(tools, h.running(read), toDesk) }
	routes.Post("/:id/blinds", run(readBlind))
	routes.Post("/:id/moves", run(func(form *forms.Form) command {
		return bowling.Move{Entry: bowler(form), Lane: form.Int("lane", 0), Position: form.Int("position", 0)}
	}))
	routes.Post("/:id/withdrawals", run(func(form *forms.Form) command { return bowling.Withdraw{Entry: bowler(form)} }))
	routes.Post("/:id/reinstatements", run(func(form *forms.Form) command { return bowling.Reinstate{Entry: bowler(form)} }))
	routes.Post("/:id/substitutions", h.submit(tools, h.substitute, toDesk))
}

func tools(p view.Panel, from events.Caller, form *forms.Form) (string, templ.Component, error) {
	_, notJudge := p.Judge(from)
	at := spotOf(form)
	entry, _, err := p.Game(at.Entry, at.Game)
	if err := cmp.Or(notJudge, err); err != nil {
		return "", nil, err
	}
	return p.Name(at.Entry), view.Tools(view.Toolbox{Panel: p, Entry: entry, Game: at.Game}), nil
}

func drafted(correct bowling.Correct, err error) (view.Draft, error) {
	return view.Draft{Correct: correct}, err
}

// drafting makes the handler for a tool that drafts a correction, which is then previewed like any other.
func (h *handler) drafting(tool func(c state, entry, game int, form *forms.Form) (view.Draft, error)) fiber.Handler {
	return h.With(func(c *fiber.Ctx, game live) error {
		form := forms.Read(c)
		var draft view.Draft
		seen := form.Seen()
		form.Fail(game.Read(func(now snapshot) (err error) {
			draft, err = tool(now.State, bowler(form), form.Int("game", 1), form)
			return err
		}))
		if err := form.Err(); err != nil {
			return h.redraw(c, game, form, tools, err)
		}
		draft.Reason, draft.Seen = form.Text("reason"), seen
		return h.preview(c, game, draft, nil)
	})
}

func readBlind(form *forms.Form) command {
	blind := bowling.GiveBlind{Entry: bowler(form), Score: form.Optional("score")}
	first := form.Int("game", 1)
	for game := first; game <= min(form.Int("until", first), bowling.MaxGames); game++ {
		blind.Games = append(blind.Games, game)
	}
	return blind
}
