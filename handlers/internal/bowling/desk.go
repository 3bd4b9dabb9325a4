package bowling

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
)

// mountDesk adds the judges' desk, and what is done there about the whole competition.
func (h *handler) mountDesk(routes fiber.Router) {
	h.deskPage().Mount(routes)
	form := func(open, post string, p panel, act action) {
		routes.Get("/:id"+open, h.show(p))
		routes.Post("/:id"+post, h.submit(p, act, toDesk))
	}
	form("/entries/new", "/entries", forJudges("Add a bowler", func(p view.Panel) templ.Component {
		return view.EnterForm(view.EnterPanel{Panel: p, Known: h.Site.KnownNames()})
	}), h.enter)
	form("/lanes/new", "/lanes", forJudges("Add a lane", view.LaneForm), h.running(func(form *forms.Form) command {
		return bowling.AddLane{Label: form.Text("label")}
	}))
	form("/roll-offs/new", "/roll-offs", forJudges("Record a roll-off", view.RollOffForm), h.running(func(form *forms.Form) command {
		return bowling.RecordRollOff{Entries: form.Ints("bowler"), Teams: form.Texts("team"), Void: form.Ticked("void")}
	}))
	form("/finalise", "/finalise", forJudges("Finalise the results", view.FinaliseForm), h.finalise)
	form("/reopen", "/reopen", forJudges("Reopen the results", view.ReopenForm), h.running(func(form *forms.Form) command {
		return bowling.Reopen{Reason: form.Text("reason")}
	}))
	form("/abandon", "/abandon", forJudges("Abandon this game?", view.AbandonForm), h.running(func(*forms.Form) command {
		return bowling.Abandon{}
	}))
}

func (h *handler) deskPage() *games.LivePage[state, view.DeskViewer] {
	return &games.LivePage[state, view.DeskViewer]{
		Routes: h.Routes, Path: address.Desk,
		Audience: func(c state, from events.Caller, _ *forms.Form) (view.DeskViewer, error) {
			_, err := c.Judge(from)
			if err == nil && !c.Official {
				err = events.Refuse(events.NotFound, "A friendly game is judged from its lane.")
			}
			_, notHost := c.Host(from)
			return view.DeskViewer{Organiser: notHost == nil}, err
		},
		Draw: func(game snapshot, viewer view.DeskViewer, _ time.Time) views.View {
			return paced(view.Desk(view.DeskScene{Reading: h.read(game), Bench: viewer}))
		},
		Page: func(game snapshot, _ view.DeskViewer, live templ.Component) views.Page {
			return view.DeskPage(view.DeskScene{Reading: h.read(game), Live: live})
		},
	}
}

// bigScreen has one audience: it shows the same to everyone.
func (h *handler) bigScreen() *games.LivePage[state, struct{}] {
	return &games.LivePage[state, struct{}]{
		Routes: h.Routes, Path: address.Screen,
		Audience: func(state, events.Caller, *forms.Form) (struct{}, error) { return struct{}{}, nil },
		Draw: func(game snapshot, _ struct{}, now time.Time) views.View {
			return paced(view.Screen(view.Broadcast{Reading: h.read(game), Now: now, Watch: h.Site.Link(address.Game(game.Subject))}))
		},
		Page: func(game snapshot, _ struct{}, live templ.Component) views.Page {
			return view.ScreenPage(view.Broadcast{Reading: h.read(game), Live: live})
		},
	}
}

func (h *handler) finalise(c *fiber.Ctx, game live, form *forms.Form) error {
	_, err := h.Move(c, game, form, bowling.Finalise{Anyway: form.Ticked("anyway")})
	return err
}
