package bowling

import (
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) Invitation(link commands.Link, from events.Caller) (invitation views.Invitation, err error) {
	game, err := h.Shelf.Find(link.Subject.ID())
	if err != nil {
		return invitation, err
	}
	err = game.Read(func(now snapshot) error {
		decision, err := bowling.Claim{Grant: link.Grant}.Decide(now.State, from)
		switch {
		case err != nil:
		case decision.Event == nil:
			invitation.Held = homeOf(h.read(now), link.Grant)
		default:
			invitation = view.Invitation(view.Offer{Reading: h.read(now), Grant: now.State.Grants[link.Grant-1]})
		}
		return err
	})
	return invitation, err
}

func (h *handler) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	game, err := h.Shelf.Find(link.Subject.ID())
	if err != nil {
		return "", err
	}
	if _, err = h.Run(c, game, forms.Read(c), bowling.Claim{Grant: link.Grant}); err != nil {
		return "", err
	}
	return projections.Look(game, func(now snapshot) string { return homeOf(h.read(now), link.Grant) }), nil
}

// homeOf is where the holder of a grant works from.
func homeOf(r view.Reading, grant events.GrantID) string {
	if g := r.Grants[grant-1]; g.Role == events.Scorer {
		return r.LaneAddress(g.Lane)
	}
	return r.JudgesHome()
}

// enterCode takes the code from a lane's card in place of its link.
func (h *handler) enterCode(c *fiber.Ctx) error {
	form := forms.Read(c)
	var refusal error = events.Invalidf("No open lane has that code. Check it against the card, or ask an organiser for a new one.").In("code")
	if link, found := h.linkOf(form.Text("code")); found {
		var address string
		if address, refusal = h.Accept(c, link); refusal == nil {
			return web.GoTo(c, address)
		}
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	problem.Field = "code"
	return h.Site.Panel(c, views.Page{Title: "Keep score on a lane", Game: h.Game, Body: view.CodeForm(view.Code{Typed: form.Typed(problem)})})
}

func (h *handler) linkOf(code string) (link commands.Link, found bool) {
	for _, game := range h.Site.Hall.Officials.Open() {
		if projections.Look(game, func(now snapshot) bool {
			return slices.ContainsFunc(now.State.Grants, func(g *bowling.Grant) bool {
				link = commands.Link{Subject: now.Subject, Grant: g.ID}
				return g.Role == events.Scorer && h.Site.Commands.IsCode(link, code)
			})
		}) {
			return link, true
		}
	}
	return link, false
}
