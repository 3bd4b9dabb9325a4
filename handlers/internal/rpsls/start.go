package rpsls

import (
	"cmp"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/rpsls"
)

func (h *handler) Tile(from events.Caller) views.Tile {
	_, open := h.resumable(from.Browser)
	return view.Tile(view.Menu{Open: open, NewID: uuid.NewString()})
}

// resume is the menu's one press.
func (h *handler) resume(c *fiber.Ctx) error {
	if subject, open := h.resumable(h.Site.Caller(c).Browser); open {
		return web.GoTo(c, address.Game(subject))
	}
	names := h.Site.LastNames(c)
	return h.open(c, forms.Read(c), rpsls.Terms{Opponent: rpsls.Random}, names[:min(len(names), 1)])
}

func (h *handler) startForm(c *fiber.Ctx) error {
	names := append(h.Site.LastNames(c), "", "")
	return h.showStart(c, view.StartForm{Player: names[0], Friend: names[1]})
}

func (h *handler) start(c *fiber.Ctx) error {
	form := forms.Read(c)
	firstTo, err := rpsls.ParseFirstTo(form.Text("first_to"))
	form.Fail(err)
	terms := rpsls.Terms{Opponent: rpsls.Opponent(form.Text("opponent")), FirstTo: firstTo}
	names := form.Filled("player")
	if terms.Opponent == view.SharedDevice {
		// Both names are kept even if blank, so that the refusal points at the one to fill in.
		terms.Opponent, names = rpsls.Person, []string{form.Text("player"), form.Text("friend")}
	}
	refusal := h.open(c, form, terms, names)
	if refusal == nil {
		if len(names) > 0 {
			h.Site.RememberNames(c, names)
		}
		return nil
	}
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	return h.showStart(c, view.StartForm{
		ID: form.NewID().String(), Player: form.Text("player"), Friend: form.Text("friend"),
		Opponent: form.Text("opponent"), FirstTo: form.Text("first_to"), Problem: problem,
	})
}

// open starts a match, has the computer commit, and sends the browser there.
func (h *handler) open(c *fiber.Ctx, form *forms.Form, terms rpsls.Terms, names []string) error {
	game, err := h.Open(c, form, names, func(people []events.Person) events.Command[state] {
		return rpsls.Start{Terms: terms, Players: people}
	})
	if err != nil {
		return err
	}
	h.prepare(c, game)
	return web.GoTo(c, address.Game(game.Subject()))
}

// again leads to the same players' next match, and starts it if neither has yet.
func (h *handler) again(c *fiber.Ctx, game live) error {
	next, err := h.rematches.Follow(c, game)
	if err != nil {
		return err
	}
	h.prepare(c, next)
	return web.GoTo(c, address.Game(next.Subject()))
}

func (h *handler) showStart(c *fiber.Ctx, form view.StartForm) error {
	form.ID, form.Known = cmp.Or(form.ID, uuid.NewString()), h.Site.KnownNames()
	return h.Site.Panel(c, views.Page{
		Title: "New match", Description: "Play the computer, which seals its throw first, or a friend.", Game: h.Game, Body: view.Start(form),
	})
}
