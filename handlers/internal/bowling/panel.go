package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// A panel is a form about a competition. It opens in the dialog, or without
// JavaScript as a page.
type panel func(p view.Panel, from events.Caller, form *web.Form) (title string, body templ.Component, err error)

// An action carries out what a panel's form asks for.
type action func(c *fiber.Ctx, game live, form *web.Form) error

// show makes the handler that opens a panel.
func (a *alley) show(p panel) fiber.Handler {
	return a.With(func(c *fiber.Ctx, game live) error { return a.draw(c, game, p, views.Problem{}) })
}

// submit makes the handler for a panel's form. It leads to the address that
// next gives, or on a refusal shows the panel again with what was typed.
func (a *alley) submit(p panel, act action, next func(view.Reading, *web.Form) string) fiber.Handler {
	return a.With(func(c *fiber.Ctx, game live) error {
		form := web.ReadForm(c)
		if refusal := act(c, game, form); refusal != nil {
			return a.redraw(c, game, p, refusal)
		}
		return web.Done(c, projections.Look(game, func(now snapshot) string { return next(a.read(now), form) }))
	})
}

func toDesk(r view.Reading, _ *web.Form) string { return r.JudgesHome() }

// running is the action of a form that amounts to one command.
func (a *alley) running(read func(*web.Form) command) action {
	return func(c *fiber.Ctx, game live, form *web.Form) error {
		_, err := a.Run(c, game, form, read(form))
		return err
	}
}

func (a *alley) redraw(c *fiber.Ctx, game live, p panel, refusal error) error {
	if events.CauseOf(refusal) == events.NotAllowed {
		return refusal
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return a.draw(c, game, p, problem)
}

func (a *alley) draw(c *fiber.Ctx, game live, p panel, problem views.Problem) error {
	from, form := a.Site.Caller(c), web.ReadForm(c)
	return game.Read(func(now snapshot) error {
		title, body, err := p(view.Panel{Reading: a.read(now), Typed: form.Typed(problem)}, from, form)
		if err != nil {
			return err
		}
		return a.Site.Panel(c, views.Page{Title: title, Game: a.Game, Body: body})
	})
}

// forJudges is a panel that needs only a judge and what was typed.
func forJudges(title string, body func(view.Panel) templ.Component) panel {
	return func(p view.Panel, from events.Caller, _ *web.Form) (string, templ.Component, error) {
		_, err := p.Judge(from)
		return title, body(p), err
	}
}

// page answers with a whole page drawn from the competition as it stands.
func (a *alley) page(c *fiber.Ctx, game live, title string, body func(view.Reading, events.Caller) (templ.Component, error)) error {
	from := a.Site.Caller(c)
	return game.Read(func(now snapshot) error {
		r := a.read(now)
		component, err := body(r, from)
		if err != nil {
			return err
		}
		return a.Site.Page(c, views.Page{Title: title + " · " + r.Title(), Game: a.Game, Body: component})
	})
}
