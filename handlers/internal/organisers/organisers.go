// Package organisers holds the routes under /organiser: signing in, and who the organisers are.
package organisers

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/organisers"
)

type clubNow = projections.Snapshot[*club.Club]

// A Handler serves the organisers' pages.
type Handler struct {
	Site *web.Site
	// Backups draws how the backups are going.
	Backups func() templ.Component
}

// Mount adds the routes.
func (h Handler) Mount(app fiber.Router) {
	app.Get(address.Organiser, func(c *fiber.Ctx) error { return h.show(c, views.Problem{}) })
	app.Post(address.OrganiserClub, h.thenAt(address.Home, h.describe))
	app.Post(address.OrganiserSignIn, h.then(h.signIn))
	app.Post(address.OrganiserSignOut, h.then(h.signOut))
	app.Post(address.OrganiserPassword, h.then(h.changePassword))
	app.Post(address.OrganiserInvitations, h.then(h.invite))
	app.Post(address.OrganiserWithdrawals, h.then(h.withdraw))
	app.Post(address.OrganiserRemovals, h.then(h.remove))
}

type action func(*fiber.Ctx, *forms.Form, events.Caller) error

func (h Handler) then(act action) fiber.Handler { return h.thenAt(address.Organiser, act) }

// thenAt makes a handler that leads to where its result shows, or with a refusal back to the organisers' page.
func (h Handler) thenAt(result string, act action) fiber.Handler {
	return func(c *fiber.Ctx) error {
		refusal := act(c, forms.Read(c), h.Site.Caller(c))
		if refusal == nil {
			return web.GoTo(c, result)
		}
		problem, err := web.Refused(c, refusal)
		if err != nil {
			return err
		}
		return h.show(c, problem)
	}
}

func (h Handler) show(c *fiber.Ctx, problem views.Problem) error {
	from, people := h.Site.Caller(c), h.Site.Hall.Club
	page := projections.Look(&people.Live, func(now clubNow) view.Office {
		from.Now = commands.TimeIn(h.Site.Commands, now)
		page := view.Office{Name: now.State.Name(from.Player), Problem: problem, Pending: now.State.PendingInvitations(from.Now)}
		page.NewPassword = problem.Message == "" && now.State.PasswordJustChanged(from)
		for _, player := range now.State.Organisers() {
			page.Organisers = append(page.Organisers, view.Organiser{Player: player, Name: now.State.Name(player)})
		}
		if grant := now.State.OpenInvitation(from); from.Organiser && grant != 0 {
			page.Invitation, page.Grant = h.Site.JoinLink(events.Club, grant), grant
		}
		return page
	})
	if !from.Organiser {
		if from.Player != "" && problem.Message == "" {
			problem.Message = "This browser is signed in as a player, and not as an organiser."
		}
		if from.Dismissed && problem.Message == "" {
			problem.Message = events.RightEnded(events.Organiser).Message
		}
		form := view.SignInForm{Name: forms.Read(c).Text("player"), Unclaimed: len(page.Organisers) == 0, Problem: problem}
		return h.Site.Panel(c, views.Page{Title: "Organisers' sign-in", Body: view.SignIn(form)})
	}
	page.Competitions = h.Site.Hall.Officials.OpenFirst(20)
	page.Club = people.Description()
	if problem.Field == "name" || problem.Field == "notice" {
		page.Club = descriptionIn(forms.Read(c))
	}
	page.Backups = h.Backups()
	return h.Site.Page(c, views.Page{Title: "Organisers", Body: view.Home(page)})
}

func descriptionIn(form *forms.Form) club.Description {
	return club.Description{Name: form.Text("name"), Notice: form.Text("notice")}
}

func (h Handler) describe(c *fiber.Ctx, form *forms.Form, from events.Caller) error {
	return h.run(c, club.Describe(descriptionIn(form)), from)
}

func (h Handler) signIn(c *fiber.Ctx, form *forms.Form, from events.Caller) error {
	player := h.Site.Hall.Club.Find(form.Text("player"))
	return h.Site.Guesses.Try(c, player, func() error {
		return h.Site.Commands.SignIn(c.UserContext(), player, form.Text("password"), from)
	})
}

func (h Handler) signOut(c *fiber.Ctx, _ *forms.Form, from events.Caller) error {
	return h.run(c, club.SignOut{}, from)
}

func (h Handler) changePassword(c *fiber.Ctx, form *forms.Form, from events.Caller) error {
	return h.Site.Guesses.Try(c, from.Player, func() error {
		return h.Site.Commands.ChangePassword(c.UserContext(), form.Text("current"), form.Text("password"), from)
	})
}

func (h Handler) invite(c *fiber.Ctx, _ *forms.Form, from events.Caller) error {
	return h.run(c, club.Invite{}, from)
}

func (h Handler) withdraw(c *fiber.Ctx, form *forms.Form, from events.Caller) error {
	grant := events.GrantID(form.Int("grant", 0))
	if form.Err() != nil {
		return form.Err()
	}
	return h.run(c, club.Withdraw{Grant: grant}, from)
}

func (h Handler) remove(c *fiber.Ctx, form *forms.Form, from events.Caller) error {
	return h.run(c, club.Dismiss{Player: events.PlayerID(form.Text("organiser"))}, from)
}

func (h Handler) run(c *fiber.Ctx, command events.Command[*club.Club], from events.Caller) error {
	_, err := commands.Run(c.UserContext(), h.Site.Commands, &h.Site.Hall.Club.Live, command, from)
	return err
}

// Kind is the club's, whose links make organisers.
func (Handler) Kind() events.Kind { return events.Club.Kind() }

// Invitation asks for a name and a password.
func (h Handler) Invitation(link commands.Link, from events.Caller) (views.Invitation, error) {
	err := h.Site.Hall.Club.Read(func(now clubNow) error {
		return now.State.CheckInvitation(link.Grant, commands.TimeIn(h.Site.Commands, now))
	})
	if err != nil && from.Organiser {
		// Going back to a link that one has just used is no mistake.
		return views.Invitation{Held: address.Organiser}, nil
	}
	return view.Invitation(view.Offer{ShortestPassword: commands.MinPasswordLength, Session: h.Site.Session(from)}), err
}

// Accept makes an organiser, and signs them in.
func (h Handler) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	form := forms.Read(c)
	return address.Organiser, h.Site.Commands.Appoint(c.UserContext(), link, form.Text("player"), form.Text("password"), h.Site.Caller(c))
}
