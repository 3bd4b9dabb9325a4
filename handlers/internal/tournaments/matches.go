package tournaments

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/tournament"
)

func (h *Handler) mountMatches(routes fiber.Router) {
	routes.Get("/:id/match", h.anyone(func(r request) error { return r.showMatch(nil) }))
	routes.Post("/:id/starts", h.hosts(start))
	routes.Post("/:id/ready", h.anyone(ready))
	routes.Post("/:id/decisions", h.hosts(decide))
	routes.Post("/:id/take-backs", h.hosts(func(r request) error {
		match := r.match()
		return r.doneWithMatch(r.run(func(results tournament.Results) command { return tournament.TakeBack{Match: match, Results: results} }))
	}))
	routes.Post("/:id/restarts", h.hosts(restart))
	routes.Post("/:id/endings", h.hosts(endGame))
	routes.Get("/:id/abandon", h.hosts(func(r request) error {
		return r.panel(nil, func(p view.Panel) (string, templ.Component) {
			return "Call this tournament off?", view.ConfirmCallOff(p.Scene)
		})
	}))
	routes.Post("/:id/abandon", h.hosts(func(r request) error {
		if err := r.run(func(results tournament.Results) command { return tournament.CallOff{Results: results} }); err != nil {
			return err
		}
		return web.Done(r.Ctx, address.Game(r.t.Subject()))
	}))
}

func (r request) match() int { return r.form.Int("match", 0) }

func (r request) showMatch(refusal error) error {
	if _, err := r.now().Match(r.match()); err != nil && refusal != nil {
		return refusal
	} else if err != nil {
		return events.Refuse(events.NotFound, "%s", err)
	}
	return r.panel(refusal, func(p view.Panel) (string, templ.Component) {
		m, err := p.Match(r.match())
		if err != nil {
			return err.Error(), templ.NopComponent // The set-up was changed this very moment.
		}
		return p.MatchTitle(m), view.Match(p, m)
	})
}

func (r request) doneWithMatch(refusal error) error {
	if refusal != nil {
		return r.showMatch(refusal)
	}
	return web.Done(r.Ctx, address.Game(r.t.Subject()))
}

func start(r request) error {
	match := r.match()
	return r.goToOwnGame(r.play(match, func(id string, results tournament.Results) command {
		return tournament.StartGame{Match: match, Game: id, Shared: r.form.Ticked("shared"), Results: results}
	}))
}

func ready(r request) error {
	match := r.match()
	return r.goToOwnGame(r.play(match, func(id string, results tournament.Results) command {
		return tournament.Ready{Match: match, Game: id, Results: results}
	}))
}

// goToOwnGame leads into a game that is played on this device. Otherwise the page stays with the bracket.
func (r request) goToOwnGame(game tournament.Game, refusal error) error {
	own := func(side events.Side) bool { return side.Browser == r.from.Browser }
	if refusal == nil && game.Fixture != nil && slices.ContainsFunc(game.Fixture.Sides[:], own) {
		return web.GoTo(r.Ctx, address.GameByID(r.now().Game, game.ID))
	}
	return r.answer(refusal)
}

func decide(r request) error {
	decide := tournament.DecideMatch{Match: r.match(), Decision: tournament.Decision{Winner: r.form.Int("winner", 0), Reason: r.form.Text("reason"), Stands: r.form.Ticked("stands")}}
	decide.ShownOpen = r.form.Ticked("open")
	copy(decide.Shown[:], r.form.Ints("entrant"))
	return r.doneWithMatch(r.run(func(results tournament.Results) command {
		decide.Results = results
		return decide
	}))
}

// endGame abandons a match's running game, if it is still the one that the form names. The match's other games stand.
func endGame(r request) error {
	contests, err := r.contestsOf(r.now().Game)
	if game, _ := r.currentGame(r.match()); err == nil && game.ID == r.form.Text("game") && game.Stage == tournament.Running {
		err = contests.AbandonGame(r.UserContext(), game.ID, r.from)
	}
	return r.doneWithMatch(cmp.Or(r.form.Err(), err))
}

func restart(r request) error {
	restart := tournament.Clear{Match: r.match(), Later: r.form.Ticked("later"), Reason: r.form.Text("reason")}
	if r.form.Has("cleared") {
		restart.Shown = r.form.Ints("cleared")
	}
	return r.doneWithMatch(r.run(func(results tournament.Results) command {
		restart.Results = results
		return restart
	}))
}
