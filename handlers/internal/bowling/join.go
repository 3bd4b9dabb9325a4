package bowling

import (
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (a *alley) Invitation(link commands.Link, from events.Caller) (invitation views.Invitation, err error) {
	game, err := a.Shelf.Find(link.Subject.ID())
	if err != nil {
		return invitation, err
	}
	err = game.Read(func(now snapshot) error {
		decision, err := bowling.Claim{Grant: link.Grant}.Decide(now.State, from)
		switch {
		case err != nil:
		case decision.Event == nil:
			invitation.Held = a.read(now).Home(now.State.Grants[link.Grant-1])
		default:
			invitation = a.read(now).Invitation(now.State.Grants[link.Grant-1])
		}
		return err
	})
	return invitation, err
}

func (a *alley) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	game, err := a.Shelf.Find(link.Subject.ID())
	if err != nil {
		return "", err
	}
	if _, err = a.Run(c, game, web.ReadForm(c), bowling.Claim{Grant: link.Grant}); err != nil {
		return "", err
	}
	return projections.Look(game, func(now snapshot) string { return a.read(now).Home(now.State.Grants[link.Grant-1]) }), nil
}

// enterCode takes the code from a lane's card in place of its link.
func (a *alley) enterCode(c *fiber.Ctx) error {
	form := web.ReadForm(c)
	var refusal error = events.Invalidf("No open lane has that code. Check it against the card, or ask an organiser for a new one.").In("code")
	if link, found := a.linkOf(form.Text("code")); found {
		var address string
		if address, refusal = a.Accept(c, link); refusal == nil {
			return web.GoTo(c, address)
		}
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	problem.Field = "code"
	return a.Site.Panel(c, views.Page{Title: "Keep score on a lane", Game: a.Game, Body: view.CodeForm(form.Typed(problem))})
}

func (a *alley) linkOf(code string) (link commands.Link, found bool) {
	for _, game := range a.Site.Hall.Officials.Open() {
		if projections.Look(game, func(now snapshot) bool {
			return slices.ContainsFunc(now.State.Grants, func(g *bowling.Grant) bool {
				link = commands.Link{Subject: now.Subject, Grant: g.ID}
				return g.Role == events.Scorer && a.Site.Desk.IsCode(link, code)
			})
		}) {
			return link, true
		}
	}
	return link, false
}
