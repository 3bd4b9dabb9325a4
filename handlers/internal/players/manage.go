package players

import (
	"cmp"
	"slices"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/players"
)

// mountManagement adds what an organiser can do about a player.
func (l *lounge) mountManagement(app fiber.Router) {
	app.Get("/players/:id/manage", show(l.management))
	app.Post("/players/:id/rename", l.submit(l.rename, l.management))
	app.Post("/players/:id/unlock", l.submit(l.unlock, l.management))
	app.Post("/players/:id/merge", l.submit(l.merge, l.management))
	app.Post("/players/:id/part", l.submit(l.part, l.management))
	app.Post("/players/:id/erase", l.submit(l.erase, l.management))
}

func (l *lounge) management(c *fiber.Ctx, typed views.Typed) error {
	_, notOrganiser := l.Organiser(c)
	person, err := l.person(c.Params("id"))
	if err := cmp.Or(notOrganiser, err); err != nil {
		return err
	}
	m := projections.Look(&l.Hall.Club.Live, func(now clubNow) view.Management {
		return view.Management{
			Person: person, Typed: typed, Aliases: now.State.Aliases(person.Player),
			Locked: now.State.Secret(person.Player) != "", Organiser: now.State.IsOrganiser(person.Player),
		}
	})
	m.Known = slices.DeleteFunc(l.KnownNames(), func(name string) bool { return name == person.Name })
	return l.Panel(c, views.Page{Title: "Manage a player", Body: view.Manage(m)})
}

func (l *lounge) rename(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	return view.Address(named(c), ""), l.Desk.Rename(c.UserContext(), named(c), form.Text("player"), from)
}

func (l *lounge) unlock(c *fiber.Ctx, _ *web.Form, from events.Caller) (string, error) {
	return view.Address(named(c), ""), l.run(c, club.Unlock{Player: named(c)}, from)
}

func (l *lounge) merge(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	into := l.Hall.Club.Find(form.Text("into"))
	if into == "" && from.Organiser {
		return "", events.Invalidf("No player has that name. Give it as it is in the list of players.").In("into")
	}
	return view.Address(into, ""), l.run(c, club.Merge{Player: named(c), Into: into}, from)
}

func (l *lounge) part(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	alias := events.PlayerID(form.Text("alias"))
	return view.Address(alias, ""), l.run(c, club.Part{Player: alias}, from)
}

func (l *lounge) erase(c *fiber.Ctx, _ *web.Form, from events.Caller) (string, error) {
	return "/players", l.run(c, club.Erase{Player: named(c)}, from)
}
