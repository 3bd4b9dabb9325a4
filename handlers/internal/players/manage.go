package players

import (
	"slices"

	"github.com/a-h/templ"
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
	if _, err := h.Organiser(c); err != nil {
		return err
	}
	player, known := named(c), h.KnownNames()
	var body templ.Component
	err := h.Hall.Club.Read(func(now clubNow) error {
		people := now.State
		person := view.Person{Player: people.Rulings().Who(player), Name: people.Name(player)}
		if person.Name == "" {
			return club.ErrNoPlayer
		}
		// A merged player's panel must not turn into the other's, under the hand of whoever has it open.
		if alias, merged := people.MergedAway(player); merged {
			body = view.ManageMerged(view.Merged{Alias: alias, Into: person, Refused: typed.Problem.Message != ""})
			return nil
		}
		body = view.Manage(view.Management{
			Person: person, Typed: typed, Aliases: people.Aliases(player), Selves: people.Selves(player), Former: people.FormerName(player),
			Locked: people.Secret(player) != "", Organiser: people.IsOrganiser(player),
			Known: slices.DeleteFunc(known, func(name string) bool { return name == person.Name }),
		})
		return nil
	})
	if err != nil {
		return err
	}
	return h.Panel(c, views.Page{Title: "Manage a player", Body: body})
}

// asShown holds a command to the players whom its form named. A script may leave them out.
func asShown(c *fiber.Ctx, form *forms.Form, command events.Command[*club.Club]) events.Command[*club.Club] {
	if !form.Has("selves") {
		return command
	}
	return club.AsShown{Command: command, Player: named(c), Selves: form.Text("selves")}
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
		return "", h.noSuchName(form.Text("into"), named(c)).In("into")
	}
	return address.Player(into), h.run(c, club.Merge{Player: named(c), Into: into}, from)
}

// noSuchName offers the one other player whom a search for the name finds, if there is just one.
func (h *handler) noSuchName(typed string, merging events.PlayerID) *events.Refusal {
	found := slices.DeleteFunc(h.Hall.Club.Search(typed), func(l projections.Listing) bool { return l.Player == merging })
	if len(found) == 1 {
		return events.Invalidf("No player has that name. If you mean %s, give it like that.", found[0].Name)
	}
	return events.Invalidf("No player has that name. Give it as it is in the list of players.")
}

func (h *handler) part(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	alias := events.PlayerID(form.Text("alias"))
	return address.Player(alias), h.run(c, asShown(c, form, club.Part{Player: alias}), from)
}

func (h *handler) erase(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	return address.Players, h.run(c, asShown(c, form, club.Erase{Player: named(c)}), from)
}
