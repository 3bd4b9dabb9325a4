package bowling

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// mountTools adds what a judge can do about one bowler's game.
func (a *alley) mountTools(routes fiber.Router) {
	routes.Get("/:id/tools", a.show(tools))

	routes.Post("/:id/swaps", a.drafting(func(c state, entry, game int, form *web.Form) (view.Draft, error) {
		return drafted(c.Swap(entry, form.Int("other", 0), game, form.Int("frame", 0)))
	}))
	routes.Post("/:id/insertions", a.drafting(func(c state, entry, game int, form *web.Form) (view.Draft, error) {
		return redeal{entry: entry, game: game, position: form.Int("position", 0), insert: true, ball: form.Text("ball")}.draft(c)
	}))
	routes.Post("/:id/removals", a.drafting(func(c state, entry, game int, form *web.Form) (view.Draft, error) {
		return redeal{entry: entry, game: game, position: form.Int("position", 0)}.draft(c)
	}))
	routes.Post("/:id/totals", a.drafting(func(c state, entry, game int, form *web.Form) (view.Draft, error) {
		return drafted(c.TotalAlone(entry, game, form.Optional("total")))
	}))
	routes.Post("/:id/handicaps", a.drafting(func(c state, entry, _ int, form *web.Form) (view.Draft, error) {
		change := bowling.HandicapChange{Entry: entry, Average: average(form, form.Text("average"), 0)}
		change.Handicap = form.Int("handicap", c.Handicap.For(change.Average))
		return drafted(bowling.Correct{Handicaps: []bowling.HandicapChange{change}}, nil)
	}))

	run := func(read func(*web.Form) command) fiber.Handler { return a.submit(tools, a.running(read), toDesk) }
	routes.Post("/:id/blinds", run(readBlind))
	routes.Post("/:id/moves", run(func(form *web.Form) command {
		return bowling.Move{Entry: bowler(form), Lane: form.Int("lane", 0), Position: form.Int("position", 0)}
	}))
	routes.Post("/:id/withdrawals", run(func(form *web.Form) command { return bowling.Withdraw{Entry: bowler(form)} }))
	routes.Post("/:id/reinstatements", run(func(form *web.Form) command { return bowling.Reinstate{Entry: bowler(form)} }))
	routes.Post("/:id/substitutions", a.submit(tools, a.substitute, toDesk))
}

func tools(r view.Reading, from events.Caller, form *web.Form, typed views.Typed) (string, templ.Component, error) {
	_, notJudge := r.Judge(from)
	at := spotOf(form)
	entry, _, err := r.Game(at.Entry, at.Game)
	if err := cmp.Or(notJudge, err); err != nil {
		return "", nil, err
	}
	return r.Name(at.Entry), r.Tools(entry, at.Game, typed), nil
}

func drafted(correct bowling.Correct, err error) (view.Draft, error) {
	return view.Draft{Correct: correct}, err
}

// drafting makes the handler for a tool that drafts a correction, which is then previewed like any other.
func (a *alley) drafting(tool func(c state, entry, game int, form *web.Form) (view.Draft, error)) fiber.Handler {
	return a.With(func(c *fiber.Ctx, game live) error {
		form := web.ReadForm(c)
		var draft view.Draft
		seen := form.Seen()
		form.Fail(game.Read(func(now snapshot) (err error) {
			draft, err = tool(now.State, bowler(form), form.Int("game", 1), form)
			return err
		}))
		if err := form.Err(); err != nil {
			return a.redraw(c, game, tools, err)
		}
		draft.Reason, draft.Seen = form.Text("reason"), seen
		return a.preview(c, game, draft, nil)
	})
}

func readBlind(form *web.Form) command {
	blind := bowling.ScoreBlind{Entry: bowler(form), Score: form.Optional("score")}
	first := form.Int("game", 1)
	for game := first; game <= min(form.Int("until", first), bowling.MaxGames); game++ {
		blind.Games = append(blind.Games, game)
	}
	return blind
}

func (a *alley) substitute(c *fiber.Ctx, game live, form *web.Form) error {
	substitute := bowling.Substitute{Entry: bowler(form), Member: form.Int("member", 0), From: form.Int("game", 1)}
	return a.bringIn(c, game, form, []string{form.Text("player")}, func(people []events.Person, known *int) command {
		substitute.Person, substitute.Average = people[0], known
		return substitute
	})
}

// bringIn runs a command that enters people. Where the form gives no average,
// the first of them gets that of their other official games.
func (a *alley) bringIn(c *fiber.Ctx, game live, form *web.Form, names []string, enter func([]events.Person, *int) command) error {
	typed := average(form, form.Text("average"), 0)
	if err := form.Err(); err != nil {
		return err
	}
	terms := projections.Look(game, func(now snapshot) bowling.Terms { return now.State.Terms })
	entered := projections.Look(game, func(now snapshot) (people []events.Person) {
		for _, e := range now.State.Entries {
			people = append(people, e.People()...)
		}
		return people
	})
	var tallies map[events.PlayerID]bowling.Tally
	if terms.Official && terms.Format != bowling.Baker {
		tallies = a.Site.Hall.Officials.Tallies(terms.Rules)
	}
	_, err := commands.RunNamed(c.UserContext(), a.Site.Desk, game, names, func(people []events.Person) command {
		known := cmp.Or(typed, tallies[people[0].Player].Average())
		return enter(asEntered(people, entered, a.Site.Hall.Club.Rulings()), known)
	}, a.Site.Caller(c))
	return err
}

// asEntered gives each person as the competition already knows them, if it
// does. After a merge, their name leads to an id that their entry does not have.
func asEntered(people, entered []events.Person, rulings *club.Rulings) []events.Person {
	people = slices.Clone(people)
	for i, person := range people {
		if j := slices.IndexFunc(entered, func(e events.Person) bool { return rulings.Who(e.Player) == person.Player }); j >= 0 {
			people[i] = entered[j]
		}
	}
	return people
}
