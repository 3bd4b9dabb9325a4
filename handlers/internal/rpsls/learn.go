package rpsls

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

func (h *handler) rules(c *fiber.Ctx) error {
	return h.Site.Panel(c, views.Page{Title: "Rules", Description: "What beats what, as a diagram and in ten lines.", Game: h.Game, Body: view.Rules()})
}

// tutorial keeps its place in the address, and so has nothing to record.
func (h *handler) tutorial(c *fiber.Ctx) error {
	form := forms.Read(c)
	lesson := view.Lesson{Step: form.Int("step", 1), Question: form.Int("question", 1)}
	if form.Has("throw") {
		throw, err := rpsls.ParseThrow(form.Text("throw"))
		form.Fail(err)
		lesson.Throw = throw
	}
	if err := form.Err(); err != nil {
		return err
	}
	return h.Site.Page(c, view.Tutorial(lesson))
}
