package bowling

import (
	"cmp"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (a *alley) startForm(c *fiber.Ctx) error { return a.showStart(c, view.StartForm{}) }

func (a *alley) start(c *fiber.Ctx) error {
	form := web.ReadForm(c)
	names, today := form.Filled("player"), a.Site.Desk.Now().Format(time.DateOnly)
	rules, err := bowling.ParseRules(form.Text("rules"))
	form.Fail(err)
	refusal := a.Start(c, form, names, func(people []events.Person) events.Command[state] {
		return bowling.Friendly(rules, today, people)
	})
	if refusal == nil {
		return nil
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return a.showStart(c, view.StartForm{ID: form.NewID().String(), Names: names, Rules: string(rules), Problem: problem})
}

func (a *alley) showStart(c *fiber.Ctx, form view.StartForm) error {
	form.ID, form.Known = cmp.Or(form.ID, uuid.NewString()), a.Site.KnownNames()
	return a.Site.Panel(c, views.Page{
		Title: "Start a game", Description: "Start a game of ten-pin bowling for up to twelve.", Game: a.Game, Body: view.Start(form),
	})
}
