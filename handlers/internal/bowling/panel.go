package bowling

import (
	"errors"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// A panel is a form about a competition. It opens in the dialog, or without
// JavaScript as a page.
type panel func(p view.Panel, from events.Caller, form *forms.Form) (title string, body templ.Component, err error)

// An action carries out what a panel's form asks for.
type action func(c *fiber.Ctx, game live, form *forms.Form) error

// show makes the handler that opens a panel.
func (h *handler) show(p panel) fiber.Handler {
	return h.With(func(c *fiber.Ctx, game live) error { return h.draw(c, game, forms.Read(c), p, nil) })
}

// submit makes the handler for a panel's form. It leads to the address that
// next gives, or on a refusal shows the panel again with what was typed.
func (h *handler) submit(p panel, act action, next func(view.Reading, *forms.Form) string) fiber.Handler {
	return h.With(func(c *fiber.Ctx, game live) error {
		form := forms.Read(c)
		if refusal := act(c, game, form); refusal != nil {
			return h.redraw(c, game, form, p, refusal)
		}
		return web.Done(c, projections.Look(game, func(now snapshot) string { return next(h.read(now), form) }))
	})
}

func toDesk(r view.Reading, _ *forms.Form) string { return r.JudgesHome() }

// running is the action of a form that amounts to one command.
func (h *handler) running(read func(*forms.Form) command) action {
	return func(c *fiber.Ctx, game live, form *forms.Form) error {
		_, err := h.Run(c, game, form, read(form))
		return err
	}
}

// redraw is draw after a refusal, which someone without the right gets by itself.
func (h *handler) redraw(c *fiber.Ctx, game live, form *forms.Form, p panel, refusal error) error {
	if events.CauseOf(refusal) == events.NotAllowed {
		return refusal
	}
	return h.draw(c, game, form, p, refusal)
}

// draw answers with a panel, which holds what was typed and any refusal of it.
func (h *handler) draw(c *fiber.Ctx, game live, form *forms.Form, p panel, refusal error) (err error) {
	shown := view.Panel{Reading: h.read(projections.Copy(game)), Typed: form.Typed(views.Problem{})}
	if doubts, asks := errors.AsType[doubtful](refusal); asks {
		shown.Doubts = doubts
		c.Status(fiber.StatusUnprocessableEntity)
	} else if shown.Problem, err = web.Refused(c, refusal); err != nil {
		return err
	}
	title, body, err := p(shown, h.Site.Caller(c), form)
	if err != nil {
		return err
	}
	return h.Site.Panel(c, views.Page{Title: title, Game: h.Game, Body: body})
}

// forJudges is a panel that needs only a judge and what was typed.
func forJudges(title string, body func(view.Panel) templ.Component) panel {
	return func(p view.Panel, from events.Caller, _ *forms.Form) (string, templ.Component, error) {
		_, err := p.Judge(from)
		return title, body(p), err
	}
}
