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
			invitation.Held = homeOf(a.read(now), link.Grant)
		default:
			invitation = view.Invitation(view.Offer{Reading: a.read(now), Grant: now.State.Grants[link.Grant-1]})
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
	return projections.Look(game, func(now snapshot) string { return homeOf(a.read(now), link.Grant) }), nil
}

// homeOf is where the holder of a grant works from.
func homeOf(r view.Reading, grant events.GrantID) string {
	if g := r.Grants[grant-1]; g.Role == events.Scorer {
		return r.LaneAddress(g.Lane)
	}
	return r.JudgesHome()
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
	return a.Site.Panel(c, views.Page{Title: "Keep score on a lane", Game: a.Game, Body: view.CodeForm(view.Code{Typed: form.Typed(problem)})})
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
