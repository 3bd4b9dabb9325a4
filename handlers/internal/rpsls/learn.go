package rpsls

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

func (a *arena) rules(c *fiber.Ctx) error {
	return a.Site.Panel(c, views.Page{Title: "Rules", Description: "What beats what, as a diagram and in ten lines.", Game: a.Game, Body: view.Rules()})
}

// tutorial keeps its place in the address, and so has nothing to record.
func (a *arena) tutorial(c *fiber.Ctx) error {
	form := web.ReadForm(c)
	lesson := view.Lesson{Step: form.Int("step", 1), Question: form.Int("question", 1)}
	if form.Has("throw") {
		throw, err := rpsls.ParseThrow(form.Text("throw"))
		form.Fail(err)
		lesson.Throw = throw
	}
	if err := form.Err(); err != nil {
		return err
	}
	return a.Site.Page(c, view.Tutorial(lesson))
}
