// Package organisers holds the routes under /organiser: signing in, and who the organisers are.
package organisers

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/organisers"
)

const home = "/organiser"

type clubNow = projections.Snapshot[*club.Club]

// An Office serves the organisers' pages.
type Office struct {
	Site *web.Site
	// Backups draws how the backups are going.
	Backups func() templ.Component
}

// Mount adds the routes.
func (o Office) Mount(app fiber.Router) {
	app.Get(home, func(c *fiber.Ctx) error { return o.show(c, views.Problem{}) })
	app.Post(home+"/sign-in", o.then(o.signIn))
	app.Post(home+"/sign-out", o.then(o.signOut))
	app.Post(home+"/password", o.then(o.changePassword))
	app.Post(home+"/invitations", o.then(o.invite))
	app.Post(home+"/removals", o.then(o.remove))
}

// then makes a handler that goes back to the organisers' page, with any refusal.
func (o Office) then(act func(*fiber.Ctx, *web.Form, events.Caller) error) fiber.Handler {
	return func(c *fiber.Ctx) error {
		refusal := act(c, web.ReadForm(c), o.Site.Caller(c))
		if refusal == nil {
			return web.GoTo(c, home)
		}
		problem, err := web.Refused(c, refusal)
		if err != nil {
			return err
		}
		return o.show(c, problem)
	}
}

func (o Office) show(c *fiber.Ctx, problem views.Problem) error {
	from, people := o.Site.Caller(c), o.Site.Hall.Club
	page := projections.Look(&people.Live, func(now clubNow) view.Office {
		page := view.Office{Name: now.State.Name(from.Player), Problem: problem}
		for _, player := range now.State.Organisers() {
			page.Organisers = append(page.Organisers, view.Organiser{Player: player, Name: now.State.Name(player)})
		}
		if grant := now.State.OpenInvitation(from); from.Organiser && grant != 0 {
			page.Invitation = o.Site.JoinLink(events.Club, grant)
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
		form := view.SignInForm{Name: web.ReadForm(c).Text("player"), Unclaimed: len(page.Organisers) == 0, Problem: problem}
		return o.Site.Panel(c, views.Page{Title: "Organisers' sign-in", Body: view.SignIn(form)})
	}
	page.Competitions = o.Site.Hall.Officials.Latest(20)
	page.Backups = o.Backups()
	return o.Site.Page(c, views.Page{Title: "Organisers", Body: view.Home(page)})
}

func (o Office) signIn(c *fiber.Ctx, form *web.Form, from events.Caller) error {
	player := o.Site.Hall.Club.Find(form.Text("player"))
	return o.Site.TryPassword(c, player, func() error {
		return o.Site.Desk.SignIn(c.UserContext(), player, form.Text("password"), from)
	})
}

func (o Office) signOut(c *fiber.Ctx, _ *web.Form, from events.Caller) error {
	return o.run(c, club.SignOut{}, from)
}

func (o Office) changePassword(c *fiber.Ctx, form *web.Form, from events.Caller) error {
	return o.Site.TryPassword(c, from.Player, func() error {
		return o.Site.Desk.ChangePassword(c.UserContext(), form.Text("current"), form.Text("password"), from)
	})
}

func (o Office) invite(c *fiber.Ctx, _ *web.Form, from events.Caller) error {
	return o.run(c, club.Invite{}, from)
}

func (o Office) remove(c *fiber.Ctx, form *web.Form, from events.Caller) error {
	return o.run(c, club.Dismiss{Player: events.PlayerID(form.Text("organiser"))}, from)
}

func (o Office) run(c *fiber.Ctx, command events.Command[*club.Club], from events.Caller) error {
	_, err := commands.Run(c.UserContext(), o.Site.Desk, &o.Site.Hall.Club.Live, command, from)
	return err
}

// Kind is the club's, whose links make organisers.
func (Office) Kind() events.Kind { return events.Club.Kind() }

// Invitation asks for a name and a password.
func (o Office) Invitation(link commands.Link, from events.Caller) (views.Invitation, error) {
	err := o.Site.Hall.Club.Read(func(now clubNow) error { return now.State.CheckInvitation(link.Grant, from.Now) })
	if err != nil && from.Organiser {
		// Going back to a link that one has just used is no mistake.
		return views.Invitation{Held: home}, nil
	}
	return view.Invitation(view.Offer{ShortestPassword: commands.MinPasswordLength}), err
}

// Accept makes an organiser, and signs them in.
func (o Office) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	form := web.ReadForm(c)
	return home, o.Site.Desk.Appoint(c.UserContext(), link, form.Text("player"), form.Text("password"), o.Site.Caller(c))
}
