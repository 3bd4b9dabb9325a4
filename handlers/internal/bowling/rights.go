package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

// mountRights adds the pages that hand out links, and withdraw them.
func (a *alley) mountRights(routes fiber.Router) {
	routes.Get("/:id/share", a.show(a.share))
	routes.Post("/:id/judges", a.With(a.issueJudge))
	routes.Get("/:id/cards", a.With(a.cards))
	routes.Post("/:id/cards", a.With(a.issueCard))
	routes.Post("/:id/revocations", a.With(a.revoke))
}

func (a *alley) share(p view.Panel, from events.Caller, _ *web.Form) (string, templ.Component, error) {
	_, notHost := p.Host(from)
	sharing := view.Sharing{
		Panel: p, Watch: a.Site.Link(views.Address(p.Subject, "")), Host: notHost == nil,
		LinkOf: func(grant events.GrantID) views.Link { return a.Site.JoinLink(p.Subject, grant) },
	}
	return "Share", view.Share(sharing), nil
}

func (a *alley) cards(c *fiber.Ctx, game live) error {
	return a.page(c, game, "Lane cards", func(r view.Reading, from events.Caller) (templ.Component, error) {
		_, err := r.Host(from)
		return view.LaneCards(view.Passes{Reading: r, Home: a.Site.Link(""), Of: func(grant events.GrantID) view.Pass {
			return view.Pass{Link: a.Site.JoinLink(r.Subject, grant), Code: a.Site.Desk.Code(commands.Link{Subject: r.Subject, Grant: grant})}
		}}), err
	})
}

func (a *alley) issueJudge(c *fiber.Ctx, game live) error {
	names := web.ReadForm(c).Filled("player")
	_, err := commands.RunNamed(c.UserContext(), a.Site.Desk, game, names[:min(len(names), 1)], func(people []events.Person) command {
		right := bowling.Right{Role: events.Judge}
		if len(people) > 0 {
			right.Judge = people[0]
		}
		return bowling.Issue{Right: right}
	}, a.Site.Caller(c))
	if err != nil {
		return a.redraw(c, game, a.share, err)
	}
	return backTo(c, game, "/share")
}

func (a *alley) issueCard(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	if _, err := a.Run(c, game, form, bowling.Issue{Right: bowling.Right{Role: events.Scorer, Lane: form.Int("lane", 0)}}); err != nil {
		return err
	}
	return backTo(c, game, "/cards")
}

func (a *alley) revoke(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	grant := events.GrantID(form.Int("grant", 0))
	if _, err := a.Run(c, game, form, bowling.Revoke{Grant: grant}); err != nil {
		return err
	}
	if projections.Look(game, func(now snapshot) bool { return now.State.Grants[grant-1].Role == events.Scorer }) {
		return backTo(c, game, "/cards")
	}
	return backTo(c, game, "/share")
}

// backTo shows the links as they now are. The browser follows it in the dialog too.
func backTo(c *fiber.Ctx, game live, path string) error {
	return c.Redirect(views.Address(game.Subject(), path), fiber.StatusSeeOther)
}
