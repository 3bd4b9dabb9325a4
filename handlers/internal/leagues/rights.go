package leagues

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
	"github.com/scorehall/scorehall/views/site"
)

// mountRights adds the pages that hand out cards and secretaries' links, and withdraw them.
func (h *Handler) mountRights(routes fiber.Router) {
	routes.Get("/:id/cards", h.keepers(func(r request) error {
		return h.Site.Page(r.Ctx, views.Page{Title: "Team cards · " + r.scene.Name, Game: h.Game, Body: view.Cards(r.scene, h.linksOf(r))})
	}))
	routes.Post("/:id/cards", h.keepers(func(r request) error {
		_, err := h.Run(r.Ctx, r.desk.League, r.form, league.Issue{Right: league.Right{Role: events.Scorer, Team: r.form.Int("team", 0)}})
		return backTo(r, address.Cards, err)
	}))
	routes.Get("/:id/secretaries", h.anyone(func(r request) error { return h.showSecretaries(r, nil) }))
	routes.Post("/:id/secretaries", h.anyone(h.appoint))
	routes.Post("/:id/revocations", h.keepers(revoke))
}

func (h *Handler) linksOf(r request) func(events.GrantID) views.Link {
	return func(grant events.GrantID) views.Link { return h.Site.JoinLink(r.scene.Subject, grant) }
}

// backTo shows the links as they now are, unless there is a refusal. The browser follows it in the dialog too.
func backTo(r request, path address.GamePath, refusal error) error {
	if refusal != nil {
		return refusal
	}
	return r.Redirect(site.URL(r.UserContext(), path.Of(r.scene.Subject)), fiber.StatusSeeOther)
}

func (h *Handler) showSecretaries(r request, refusal error) error {
	if _, err := h.Site.Organiser(r.Ctx); err != nil {
		return err
	}
	form, err := r.shown(refusal)
	if err != nil {
		return err
	}
	return h.panel(r, "Secretaries", view.Secretaries(form, h.linksOf(r)))
}

func (h *Handler) appoint(r request) error {
	_, err := commands.RunNamed(r.UserContext(), h.Site.Commands, r.desk.League, []string{r.form.Text("player")}, func(people []events.Person) events.Command[state] {
		return league.Issue{Right: league.Right{Role: events.Secretary, Secretary: people[0]}}
	}, r.desk.From)
	if err != nil {
		return h.showSecretaries(r, err)
	}
	return backTo(r, address.Secretaries, nil)
}

func revoke(r request) error {
	grant, err := r.scene.League.Grant(events.GrantID(r.form.Int("grant", 0)))
	if err != nil {
		return err
	}
	if err = r.desk.Revoke(r.UserContext(), grant.ID); grant.Role == events.Secretary {
		return backTo(r, address.Secretaries, err)
	}
	return backTo(r, address.Cards, err)
}

// tonight is the week in which a team can keep score now, or 0.
func tonight(s view.Scene, team int) int {
	if m := s.Next(team); m != nil && s.Night(m.Week) != nil && !s.Night(m.Week).Final && s.Night(m.Week).Side(team) != nil {
		return m.Week
	}
	return 0
}

// homeOf is where the holder of a grant starts from when their team is not bowling.
func homeOf(s view.Scene, g league.Grant) string {
	if g.Role == events.Secretary {
		return address.Office.Of(s.Subject)
	}
	return address.Team.In(s.Subject, 0, g.Team, 0)
}

// Invitation leads someone who holds a card straight on, unless they have yet to use it in tonight's competition.
func (h *Handler) Invitation(link commands.Link, from events.Caller) (invitation views.Invitation, err error) {
	l, err := h.Shelf.Find(link.Subject.ID())
	if err != nil {
		return invitation, err
	}
	s := SceneOf(h.Site, l, from)
	decision, err := league.Claim{Grant: link.Grant}.Decide(s.League, from)
	if err != nil {
		return invitation, err
	}
	g := s.League.Grants[link.Grant-1]
	invitation, week := view.Invitation(s, g), tonight(s, g.Team)
	if decision.Event == nil && week == 0 {
		invitation.Held = homeOf(s, g)
	} else if live, err := (seasons.Desk{Service: h.Site.Commands, League: l}).Night(week); decision.Event == nil && err == nil {
		night := projections.Copy(live).State
		lane, _ := night.LaneOf(g.Team)
		if _, lacks := night.Scorer(lane, from); lacks == nil {
			invitation.Held = address.Sheet(live.Subject(), lane.Number, 0)
		}
	}
	return invitation, nil
}

// Accept spends a secretary's link or a team's card, and returns where it leads.
func (h *Handler) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	l, err := h.Shelf.Find(link.Subject.ID())
	if err != nil {
		return "", err
	}
	d := seasons.Desk{Service: h.Site.Commands, League: l, From: h.Site.Caller(c)}
	if _, err := commands.Run(c.UserContext(), d.Service, l, league.Claim{Grant: link.Grant}, d.From); err != nil {
		return "", err
	}
	s := SceneOf(h.Site, l, d.From)
	g := s.League.Grants[link.Grant-1]
	if tonight(s, g.Team) == 0 {
		return homeOf(s, g), nil
	}
	night, lane, err := d.KeepScore(c.UserContext(), tonight(s, g.Team), g.Team)
	return address.Sheet(night, lane, 0), err
}
