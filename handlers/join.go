package handlers

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
)

// invite shows what a link offers. It spends nothing.
func (l lobby) invite(c *fiber.Ctx) error { return l.showInvitation(c, views.Problem{}) }

func (l lobby) join(c *fiber.Ctx) error {
	door, link, err := l.readLink(c)
	if err != nil {
		return err
	}
	address, err := door.Accept(c, link)
	if err == nil {
		return web.GoTo(c, address)
	}
	problem, err := web.Refused(c, err)
	if err != nil {
		return err
	}
	return l.showInvitation(c, problem)
}

func (l lobby) showInvitation(c *fiber.Ctx, problem views.Problem) error {
	door, link, err := l.readLink(c)
	if err != nil {
		return err
	}
	invitation, err := door.Invitation(link, l.site.Caller(c))
	switch {
	case err != nil:
		return err
	case invitation.Held != "":
		return web.GoTo(c, invitation.Held)
	}
	invitation.Name.Problem, invitation.Name.Typed = problem, web.ReadForm(c).Filled("player")
	return l.site.Panel(c, views.Page{Title: invitation.Title, Game: invitation.Game, Body: views.Join(invitation)})
}

func (l lobby) readLink(c *fiber.Ctx) (web.Door, commands.Link, error) {
	link, err := l.site.Desk.ReadToken(c.Params("token"))
	if err != nil {
		return nil, link, err
	}
	for _, door := range l.doors {
		if door.Kind() == link.Subject.Kind() {
			return door, link, nil
		}
	}
	return nil, link, fiber.ErrNotFound
}
