package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (a *alley) share(c *fiber.Ctx, game live) error { return a.showShare(c, game, views.Problem{}) }

func (a *alley) showShare(c *fiber.Ctx, game live, problem views.Problem) error {
	return a.panel(c, game, "Share this game", func(now snapshot, from events.Caller) (templ.Component, error) {
		_, notHost := now.State.Host(from)
		sharing := a.read(now).Sharing(a.Site.Link(views.Address(now.Subject, "")), notHost == nil, func(grant events.GrantID) views.Link {
			return a.Site.JoinLink(now.Subject, grant)
		})
		sharing.Problem = problem
		return view.Share(sharing), nil
	})
}

func (a *alley) issueJudge(c *fiber.Ctx, game live) error {
	names := web.ReadForm(c).Filled("player")
	_, err := commands.RunNamed(c.UserContext(), a.Site.Desk, game, names[:min(len(names), 1)], func(people []events.Person) events.Command[state] {
		right := bowling.Right{Role: events.Judge}
		if len(people) > 0 {
			right.Judge = people[0]
		}
		return bowling.Issue{Right: right}
	}, a.Site.Caller(c))
	return a.afterSharing(c, game, err)
}

func (a *alley) revoke(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	_, err := a.Run(c, game, form, bowling.Revoke{Grant: events.GrantID(form.Int("grant", 0))})
	return a.afterSharing(c, game, err)
}

func (a *alley) afterSharing(c *fiber.Ctx, game live, refusal error) error {
	switch {
	case refusal == nil:
		// In the dialog too, the browser follows this to the links as they now are.
		return c.Redirect(views.Address(game.Subject(), "/share"), fiber.StatusSeeOther)
	case events.CauseOf(refusal) != events.Invalid:
		return refusal
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return a.showShare(c, game, problem)
}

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
			invitation.Held = views.Address(now.Subject, "")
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
	_, err = a.Run(c, game, web.ReadForm(c), bowling.Claim{Grant: link.Grant})
	return views.Address(link.Subject, ""), err
}
