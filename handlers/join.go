package handlers

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// invite shows what a link offers. It spends nothing.
func (h handler) invite(c *fiber.Ctx) error { return h.showInvitation(c, views.Problem{}) }

func (h handler) join(c *fiber.Ctx) error {
	acceptor, link, err := h.readLink(c)
	if err != nil {
		return err
	}
	next, err := acceptor.Accept(c, link)
	if err == nil {
		return web.GoTo(c, next)
	}
	problem, err := web.Refused(c, err)
	if err != nil {
		return err
	}
	return h.showInvitation(c, problem)
}

func (h handler) showInvitation(c *fiber.Ctx, problem views.Problem) error {
	acceptor, link, err := h.readLink(c)
	if err != nil {
		return err
	}
	invitation, err := acceptor.Invitation(link, h.site.Caller(c))
	switch {
	case events.CauseOf(err) == events.NotAllowed && link.Subject != events.Club:
		spent, _ := web.Refused(c, err)
		return h.site.Panel(c, views.Page{Title: "This link no longer works", Body: views.SpentLink(spent, address.Game(link.Subject))})
	case err != nil:
		return err
	case invitation.Held != "":
		return web.GoTo(c, invitation.Held)
	}
	if c.Method() == fiber.MethodPost {
		invitation.Name.Problem, invitation.Name.Typed = problem, forms.Read(c).Filled("player")
	}
	return h.site.Panel(c, views.Page{Title: invitation.Title, Game: invitation.Game, Body: views.Join(invitation)})
}

func (h handler) readLink(c *fiber.Ctx) (games.LinkAcceptor, commands.Link, error) {
	link, err := h.site.Commands.ReadToken(c.Params("token"))
	if err != nil {
		return nil, link, err
	}
	for _, acceptor := range h.acceptors {
		if acceptor.Kind() == link.Subject.Kind() {
			return acceptor, link, nil
		}
	}
	return nil, link, fiber.ErrNotFound
}
