package players

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/players"
)

// mountAccount adds what a player can do about their own name.
func (l *lounge) mountAccount(app fiber.Router) {
	app.Get("/players/sign-in", show(l.signInForm))
	app.Post("/players/sign-in", l.submit(l.signIn, l.signInForm))
	app.Post("/players/sign-out", l.submit(l.signOut, l.list))
	app.Get("/players/password", show(l.passwordForm))
	app.Post("/players/password", l.submit(l.changePassword, l.passwordForm))
	app.Get("/players/:id/lock", show(l.lockForm))
	app.Post("/players/:id/lock", l.submit(l.lock, l.lockForm))
}

func (l *lounge) signInForm(c *fiber.Ctx, typed views.Typed) error {
	return l.Panel(c, views.Page{Title: "Sign in", Description: "Sign in to play under a locked name.", Body: view.SignIn(view.SignInForm{Typed: typed})})
}

func (l *lounge) signIn(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	player := l.Hall.Club.Find(form.Text("player"))
	return l.signedIn(c, player, l.TryPassword(c, player, func() error {
		return l.Desk.SignIn(c.UserContext(), player, form.Text("password"), from)
	}))
}

// signedIn has the next start form offer the player's name, and leads to their profile.
func (l *lounge) signedIn(c *fiber.Ctx, player events.PlayerID, refusal error) (string, error) {
	if refusal == nil {
		l.RememberNames(c, []string{l.Hall.Club.Name(player)})
	}
	return view.Address(player, ""), refusal
}

func (l *lounge) signOut(c *fiber.Ctx, _ *web.Form, from events.Caller) (string, error) {
	return "/players", l.run(c, club.SignOut{}, from)
}

func (l *lounge) passwordForm(c *fiber.Ctx, typed views.Typed) error {
	if l.Caller(c).Player == "" {
		return l.signInForm(c, views.Typed{})
	}
	form := view.PasswordForm{Shortest: commands.MinPasswordLength, Problem: typed.Problem}
	return l.Panel(c, views.Page{Title: "Change your password", Body: view.ChangePassword(form)})
}

func (l *lounge) changePassword(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	return view.Address(from.Player, ""), l.TryPassword(c, from.Player, func() error {
		return l.Desk.ChangePassword(c.UserContext(), form.Text("current"), form.Text("password"), from)
	})
}

func (l *lounge) lockForm(c *fiber.Ctx, typed views.Typed) error {
	person, err := l.person(c.Params("id"))
	if err != nil {
		return err
	}
	form := view.PasswordForm{Person: person, Shortest: commands.MinPasswordLength, Problem: typed.Problem}
	return l.Panel(c, views.Page{Title: "Lock your name", Body: view.Lock(form)})
}

func (l *lounge) lock(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	return l.signedIn(c, named(c), l.Desk.Lock(c.UserContext(), named(c), form.Text("password"), from))
}

// named is the player in the address.
func named(c *fiber.Ctx) events.PlayerID { return events.PlayerID(c.Params("id")) }

func (l *lounge) run(c *fiber.Ctx, command events.Command[*club.Club], from events.Caller) error {
	_, err := commands.Run(c.UserContext(), l.Desk, &l.Hall.Club.Live, command, from)
	return err
}
