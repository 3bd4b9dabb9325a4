package players

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/players"
)

// mountManagement adds what an organiser can do about a player.
func (h *handler) mountManagement(app fiber.Router) {
	app.Get("/players/:id/manage", show(h.management))
	app.Post("/players/:id/rename", h.submit(h.rename, h.management))
	app.Post("/players/:id/unlock", h.submit(h.unlock, h.management))
	app.Post("/players/:id/merge", h.submit(h.merge, h.management))
	app.Post("/players/:id/part", h.submit(h.part, h.management))
	app.Post("/players/:id/erase", h.submit(h.erase, h.management))
}

func (h *handler) management(c *fiber.Ctx, typed views.Typed) error {
	_, notOrganiser := h.Organiser(c)
	person, err := h.person(c.Params("id"))
	if err := cmp.Or(notOrganiser, err); err != nil {
		return err
	}
	m := projections.Look(&h.Hall.Club.Live, func(now clubNow) view.Management {
		return view.Management{
			Person: person, Typed: typed, Aliases: now.State.Aliases(person.Player),
			Locked: now.State.Secret(person.Player) != "", Organiser: now.State.IsOrganiser(person.Player),
		}
	})
	m.Known = slices.DeleteFunc(h.KnownNames(), func(name string) bool { return name == person.Name })
	return h.Panel(c, views.Page{Title: "Manage a player", Body: view.Manage(m)})
}

func (h *handler) rename(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	return address.Player(named(c)), h.Commands.Rename(c.UserContext(), named(c), form.Text("player"), from)
}

func (h *handler) unlock(c *fiber.Ctx, _ *forms.Form, from events.Caller) (string, error) {
	return address.Player(named(c)), h.run(c, club.Unlock{Player: named(c)}, from)
}

func (h *handler) merge(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	into := h.Hall.Club.Find(form.Text("into"))
	if into == "" && from.Organiser {
		return "", events.Invalidf("No player has that name. Give it as it is in the list of players.").In("into")
	}
	return address.Player(into), h.run(c, club.Merge{Player: named(c), Into: into}, from)
}

func (h *handler) part(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	alias := events.PlayerID(form.Text("alias"))
	return address.Player(alias), h.run(c, club.Part{Player: alias}, from)
}

func (h *handler) erase(c *fiber.Ctx, _ *forms.Form, from events.Caller) (string, error) {
	return address.Players, h.run(c, club.Erase{Player: named(c)}, from)
}
