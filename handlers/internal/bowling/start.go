package bowling

import (
	"cmp"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) startForm(c *fiber.Ctx) error { return h.showStart(c, view.StartForm{}) }

func (h *handler) start(c *fiber.Ctx) error {
	form := forms.Read(c)
	names, today := form.Filled("player"), h.Site.Commands.Now().Format(time.DateOnly)
	rules, err := bowling.ParseRules(form.Text("rules"))
	form.Fail(err)
	refusal := h.Start(c, form, names, func(people []events.Person) events.Command[state] {
		return bowling.Friendly(rules, today, people)
	})
	if refusal == nil {
		h.Site.RememberPlayers(c, names)
		return nil
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return h.showStart(c, view.StartForm{ID: form.NewID().String(), Names: names, Rules: string(rules), Problem: problem})
}

func (h *handler) showStart(c *fiber.Ctx, form view.StartForm) error {
	form.ID, form.Known = cmp.Or(form.ID, uuid.NewString()), h.Site.KnownNames()
	return h.Site.Panel(c, views.Page{
		Title: "Start a game", Description: "Start a game of ten-pin bowling for up to twelve.", Game: h.Game, Body: view.Start(form),
	})
}
