package bowling

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/web"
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
	form("/entries/new", "/entries", forJudges("Add a bowler", func(p view.Panel) templ.Component {
		return view.EnterForm(view.EnterPanel{Panel: p, Known: a.Site.KnownNames()})
	}), a.enter)
	form("/lanes/new", "/lanes", forJudges("Add a lane", view.LaneForm), a.running(func(form *web.Form) command {
		return bowling.AddLane{Label: form.Text("label")}
	}))
	form("/roll-offs/new", "/roll-offs", forJudges("Record a roll-off", view.RollOffForm), a.running(func(form *web.Form) command {
		return bowling.RecordRollOff{Entries: form.Ints("bowler"), Teams: form.Texts("team")}
	}))
	form("/finalise", "/finalise", forJudges("Finalise the results", view.FinaliseForm), a.finalise)
	form("/reopen", "/reopen", forJudges("Reopen the results", view.ReopenForm), a.running(func(form *web.Form) command {
		return bowling.Reopen{Reason: form.Text("reason")}
	}))
	form("/abandon", "/abandon", forJudges("Abandon this game?", view.AbandonForm), a.running(func(*web.Form) command {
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
		Draw: func(game snapshot, bench view.Bench, _ time.Time) views.View {
			return paced(view.Desk(view.DeskScene{Reading: a.read(game), Bench: bench}))
		},
		Page: func(game snapshot, _ view.Bench, live templ.Component) views.Page {
			return view.DeskPage(view.DeskScene{Reading: a.read(game), Live: live})
		},
	}
}

// bigScreen has one audience: it shows the same to everyone.
func (a *alley) bigScreen() *web.Screen[state, struct{}] {
	return &web.Screen[state, struct{}]{
		Table: a.Table, Path: "/screen",
		Audience: func(state, events.Caller, *web.Form) (struct{}, error) { return struct{}{}, nil },
		Draw: func(game snapshot, _ struct{}, now time.Time) views.View {
			return paced(view.Screen(view.Broadcast{Reading: a.read(game), Now: now, Watch: a.Site.Link(views.Address(game.Subject, ""))}))
		},
		Page: func(game snapshot, _ struct{}, live templ.Component) views.Page {
			return view.ScreenPage(view.Broadcast{Reading: a.read(game), Live: live})
		},
	}
}

func (a *alley) finalise(c *fiber.Ctx, game live, form *web.Form) error {
	_, err := a.Move(c, game, form, bowling.Finalise{Anyway: form.Ticked("anyway")})
	return err
}
