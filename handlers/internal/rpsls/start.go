package rpsls

import (
	"cmp"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/rpsls"
)

func (a *arena) Tile(from events.Caller) views.Tile {
	_, open := a.Site.Hall.RPSLS.Open(from.Browser)
	return view.Tile(view.Menu{Open: open, NewID: uuid.NewString()})
}

// resume is the menu's one press.
func (a *arena) resume(c *fiber.Ctx) error {
	if subject, open := a.Site.Hall.RPSLS.Open(a.Site.Caller(c).Browser); open {
		return web.GoTo(c, views.Address(subject, ""))
	}
	names := a.Site.LastNames(c)
	return a.open(c, web.ReadForm(c), rpsls.Terms{Opponent: rpsls.Random}, names[:min(len(names), 1)])
}

func (a *arena) startForm(c *fiber.Ctx) error {
	names := append(a.Site.LastNames(c), "", "")
	return a.showStart(c, view.StartForm{Player: names[0], Friend: names[1]})
}

func (a *arena) start(c *fiber.Ctx) error {
	form := web.ReadForm(c)
	firstTo, err := rpsls.ParseFirstTo(form.Text("first_to"))
	form.Fail(err)
	terms := rpsls.Terms{Opponent: rpsls.Opponent(form.Text("opponent")), FirstTo: firstTo}
	names := form.Filled("player")
	if terms.Opponent == view.SharedDevice {
		// Both names are kept even if blank, so that the refusal points at the one to fill in.
		terms.Opponent, names = rpsls.Person, []string{form.Text("player"), form.Text("friend")}
	}
	refusal := a.open(c, form, terms, names)
	if refusal == nil {
		if len(names) > 0 {
			a.Site.RememberNames(c, names)
		}
		return nil
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return a.showStart(c, view.StartForm{
		ID: form.NewID().String(), Player: form.Text("player"), Friend: form.Text("friend"),
		Opponent: form.Text("opponent"), FirstTo: form.Text("first_to"), Problem: problem,
	})
}

// open starts a match, has the computer commit, and sends the browser there.
func (a *arena) open(c *fiber.Ctx, form *web.Form, terms rpsls.Terms, names []string) error {
	game, err := a.Open(c, form, names, func(people []events.Person) events.Command[state] {
		return rpsls.Start{Terms: terms, Players: people}
	})
	if err != nil {
		return err
	}
	a.prepare(c, game)
	return web.GoTo(c, views.Address(game.Subject(), ""))
}

func (a *arena) showStart(c *fiber.Ctx, form view.StartForm) error {
	form.ID, form.Known = cmp.Or(form.ID, uuid.NewString()), a.Site.KnownNames()
	return a.Site.Panel(c, views.Page{
		Title: "New match", Description: "Play the computer, which seals its throw first, or a friend.", Game: a.Game, Body: view.Start(form),
	})
}
