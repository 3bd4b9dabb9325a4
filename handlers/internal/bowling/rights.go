package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/bowling"
	"github.com/scorehall/scorehall/views/site"
)

// mountRights adds the pages that hand out links, and withdraw them.
func (h *handler) mountRights(routes fiber.Router) {
	routes.Get("/:id/share", h.show(h.share))
	routes.Post("/:id/judges", h.With(h.issueJudge))
	routes.Get("/:id/cards", h.With(h.cards))
	routes.Post("/:id/cards", h.With(h.issueCard))
	routes.Post("/:id/revocations", h.With(h.revoke))
}

func (h *handler) share(p view.Panel, from events.Caller, _ *forms.Form) (string, templ.Component, error) {
	_, notHost := p.Host(from)
	sharing := view.Sharing{
		Panel: p, Watch: h.Site.Link(address.Game(p.Subject)), Host: notHost == nil,
		LinkOf: func(grant events.GrantID) views.Link { return h.Site.JoinLink(p.Subject, grant) },
	}
	return "Share", view.Share(sharing), nil
}

func (h *handler) cards(c *fiber.Ctx, game live) error {
	r := h.read(projections.Copy(game))
	if _, err := r.Host(h.Site.Caller(c)); err != nil {
		return err
	}
	cards := view.LaneCards(view.Passes{Reading: r, Home: h.Site.Link(""), Of: func(grant events.GrantID) view.Pass {
		return view.Pass{Link: h.Site.JoinLink(r.Subject, grant), Code: h.Site.Commands.Code(commands.Link{Subject: r.Subject, Grant: grant})}
	}})
	return h.Site.Page(c, views.Page{Title: "Lane cards · " + r.Title(), Game: h.Game, Body: cards})
}

func (h *handler) issueJudge(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	names := form.Filled("player")
	_, err := commands.RunNamed(c.UserContext(), h.Site.Commands, game, names[:min(len(names), 1)], func(people []events.Person) command {
		right := bowling.Right{Role: events.Judge}
		if len(people) > 0 {
			right.Judge = people[0]
		}
		return bowling.Issue{Right: right}
	}, h.Site.Caller(c))
	if err != nil {
		return h.redraw(c, game, form, h.share, err)
	}
	return backTo(c, game, address.Share)
}

func (h *handler) issueCard(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	if _, err := h.Run(c, game, form, bowling.Issue{Right: bowling.Right{Role: events.Scorer, Lane: form.Int("lane", 0)}}); err != nil {
		return err
	}
	return backTo(c, game, address.Cards)
}

func (h *handler) revoke(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	grant := events.GrantID(form.Int("grant", 0))
	if _, err := h.Run(c, game, form, bowling.Revoke{Grant: grant}); err != nil {
		return err
	}
	if projections.Look(game, func(now snapshot) bool { return now.State.Grants[grant-1].Role == events.Scorer }) {
		return backTo(c, game, address.Cards)
	}
	return backTo(c, game, address.Share)
}

// backTo shows the links as they now are. The browser follows it in the dialog too.
func backTo(c *fiber.Ctx, game live, path address.GamePath) error {
	return c.Redirect(site.URL(c.UserContext(), path.Of(game.Subject())), fiber.StatusSeeOther)
}
