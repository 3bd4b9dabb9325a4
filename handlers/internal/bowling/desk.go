package bowling

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// mountDesk adds the judges' desk, and what is done there about the whole competition.
func (a *alley) mountDesk(routes fiber.Router) {
	a.deskScreen().Mount(routes)
	form := func(open, post string, p panel, act action) {
		routes.Get("/:id"+open, a.show(p))
		routes.Post("/:id"+post, a.submit(p, act, toDesk))
	}
	form("/entries/new", "/entries", forJudges("Add a bowler", func(r view.Reading, typed views.Typed) templ.Component {
		return r.EnterForm(a.Site.KnownNames(), typed)
	}), a.enter)
	form("/lanes/new", "/lanes", forJudges("Add a lane", view.Reading.LaneForm), a.running(func(form *web.Form) command {
		return bowling.AddLane{Label: form.Text("label")}
	}))
	form("/roll-offs/new", "/roll-offs", forJudges("Record a roll-off", view.Reading.RollOffForm), a.running(func(form *web.Form) command {
		return bowling.RecordRollOff{Entries: form.Ints("bowler"), Teams: form.Texts("team")}
	}))
	form("/finalise", "/finalise", forJudges("Finalise the results", view.Reading.FinaliseForm), a.finalise)
	form("/reopen", "/reopen", forJudges("Reopen the results", view.Reading.ReopenForm), a.running(func(form *web.Form) command {
		return bowling.Reopen{Reason: form.Text("reason")}
	}))
	form("/abandon", "/abandon", forJudges("Abandon this game?", view.Reading.AbandonForm), a.running(func(*web.Form) command {
		return bowling.Abandon{}
	}))
}

func (a *alley) deskScreen() *web.Screen[state, view.Bench] {
	return &web.Screen[state, view.Bench]{
		Table: a.Table, Path: "/desk",
		Audience: func(c state, from events.Caller, _ *web.Form) (view.Bench, error) {
			_, err := c.Judge(from)
			if err == nil && !c.Official {
				err = events.Refuse(events.NotFound, "A friendly game is judged from its lane.")
			}
			return view.Bench{Organiser: from.Organiser}, err
		},
		Draw: func(game snapshot, bench view.Bench, _ time.Time) views.View { return paced(a.read(game).Desk(bench)) },
		Page: func(game snapshot, _ view.Bench, live templ.Component) views.Page { return a.read(game).DeskPage(live) },
	}
}

// bigScreen has one audience: it shows the same to everyone.
func (a *alley) bigScreen() *web.Screen[state, struct{}] {
	return &web.Screen[state, struct{}]{
		Table: a.Table, Path: "/screen",
		Audience: func(state, events.Caller, *web.Form) (struct{}, error) { return struct{}{}, nil },
		Draw: func(game snapshot, _ struct{}, now time.Time) views.View {
			return paced(a.read(game).Screen(a.Site.Link(views.Address(game.Subject, "")), now))
		},
		Page: func(game snapshot, _ struct{}, live templ.Component) views.Page { return a.read(game).ScreenPage(live) },
	}
}

func (a *alley) enter(c *fiber.Ctx, game live, form *web.Form) error {
	late := bowling.Enter{From: form.Int("game", 1)}
	late.Lane, late.Team, late.Division = form.Int("lane", 1), form.Text("team"), form.Text("division")
	baker := projections.Look(game, func(now snapshot) bool { return now.State.Format == bowling.Baker })
	names := []string{form.Text("player")}
	if filled := form.Filled("player"); baker && len(filled) > 0 {
		names = filled
	}
	return a.bringIn(c, game, form, names, func(people []events.Person, average *int) command {
		if baker {
			late.Members = people
		} else {
			late.Person, late.Average = people[0], average
		}
		return late
	})
}

func (a *alley) finalise(c *fiber.Ctx, game live, form *web.Form) error {
	_, err := a.Move(c, game, form, bowling.Finalise{Anyway: form.Ticked("anyway")})
	return err
}
