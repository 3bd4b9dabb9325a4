package players

import (
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/players"
)

// mountAccount adds what a player can do about their own name.
func (h *handler) mountAccount(app fiber.Router) {
	app.Get("/players/sign-in", show(h.signInForm))
	app.Post("/players/sign-in", h.submit(h.signIn, h.signInForm))
	app.Post("/players/sign-out", h.submit(h.signOut, h.list))
	app.Get("/players/password", show(h.passwordForm))
	app.Post("/players/password", h.submit(h.changePassword, h.passwordForm))
	app.Get(address.UnlockOwn, show(h.unlockForm))
	app.Post(address.UnlockOwn, h.submit(h.unlockOwn, h.unlockForm))
	app.Get("/players/:id/lock", show(h.lockForm))
	app.Post("/players/:id/lock", h.submit(h.lock, h.lockForm))
}

func (h *handler) signInForm(c *fiber.Ctx, typed views.Typed) error {
	return h.Panel(c, views.Page{Title: "Sign in", Description: "Sign in to play under a locked name.", Body: view.SignIn(view.SignInForm{Typed: typed, Session: h.Session(h.Caller(c))})})
}

func (h *handler) signIn(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	player := h.Hall.Club.Find(form.Text("player"))
	return h.signedIn(c, player, h.Guesses.Try(c, player, func() error {
		return h.Commands.SignIn(c.UserContext(), player, form.Text("password"), from)
	}))
}

// signedIn has the next start form offer the player's name, and leads to their profile.
func (h *handler) signedIn(c *fiber.Ctx, player events.PlayerID, refusal error) (string, error) {
	if refusal == nil {
		h.RememberNames(c, []string{h.Hall.Club.Name(player)})
	}
	return address.Player(player), refusal
}

func (h *handler) signOut(c *fiber.Ctx, _ *forms.Form, from events.Caller) (string, error) {
	return address.Players, h.run(c, club.SignOut{}, from)
}

func (h *handler) passwordForm(c *fiber.Ctx, typed views.Typed) error {
	if h.Caller(c).Player == "" {
		return h.signInForm(c, views.Typed{})
	}
	form := view.PasswordForm{Shortest: commands.MinPasswordLength, Problem: typed.Problem}
	return h.Panel(c, views.Page{Title: "Change your password", Body: view.ChangePassword(form)})
}

func (h *handler) changePassword(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	return address.Player(from.Player), h.Guesses.Try(c, from.Player, func() error {
		return h.Commands.ChangePassword(c.UserContext(), form.Text("current"), form.Text("password"), from)
	})
}

func (h *handler) lockForm(c *fiber.Ctx, typed views.Typed) error {
	person, err := h.person(c.Params("id"))
	if err != nil {
		return err
	}
	if person.Player != named(c) {
		return events.Refuse(events.NotFound, "That player has been merged into %s, whose profile has their games now.", person.Name)
	}
	form := view.PasswordForm{Person: person, Shortest: commands.MinPasswordLength, Problem: typed.Problem, Session: h.Session(h.Caller(c))}
	return h.Panel(c, views.Page{Title: "Lock your name", Body: view.Lock(form)})
}

func (h *handler) lock(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	return h.signedIn(c, named(c), h.Commands.Lock(c.UserContext(), named(c), form.Text("password"), from))
}

func (h *handler) unlockForm(c *fiber.Ctx, typed views.Typed) error {
	person, err := h.person(string(h.Caller(c).Player))
	if err != nil {
		return h.signInForm(c, views.Typed{})
	}
	return h.Panel(c, views.Page{Title: "Unlock your name", Body: view.Unlock(view.PasswordForm{Person: person, Problem: typed.Problem})})
}

func (h *handler) unlockOwn(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	return address.Player(from.Player), h.Guesses.Try(c, from.Player, func() error {
		return h.Commands.UnlockOwn(c.UserContext(), form.Text("current"), from)
	})
}

// named is the player in the address.
func named(c *fiber.Ctx) events.PlayerID { return events.PlayerID(c.Params("id")) }

func (h *handler) run(c *fiber.Ctx, command events.Command[*club.Club], from events.Caller) error {
	_, err := commands.Run(c.UserContext(), h.Commands, &h.Hall.Club.Live, command, from)
	return err
}
