package tournaments

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/tournament"
)

func (h *Handler) mountEntrants(routes fiber.Router) {
	routes.Get("/:id/entrants", h.anyone(func(r request) error { return r.showEntrants(nil) }))
	about := func(build func(events.PlayerID, tournament.Results) command) fiber.Handler {
		return h.anyone(func(r request) error {
			player := r.player()
			if err := r.run(func(results tournament.Results) command { return build(player, results) }); err != nil {
				return r.showEntrants(err)
			}
			return web.Done(r.Ctx, address.Game(r.t.Subject()))
		})
	}
	routes.Post("/:id/withdrawals", about(func(player events.PlayerID, results tournament.Results) command {
		return tournament.Withdraw{Player: player, Results: results}
	}))
	routes.Post("/:id/reinstatements", about(func(player events.PlayerID, results tournament.Results) command {
		return tournament.Reinstate{Player: player, Results: results}
	}))
	routes.Post("/:id/releases", about(func(player events.PlayerID, _ tournament.Results) command {
		return tournament.ReleasePhone{Player: player}
	}))
}

// player is the entrant whom a form names: a page by their id, and a script perhaps by their name.
// A page may name someone who has just left the list, and that is no fault.
func (r request) player() events.PlayerID {
	t, named := r.now(), r.form.Text("player")
	if entrant := r.indexOf(t.Entrants, named); entrant >= 0 {
		return t.Entrants[entrant].Player()
	}
	for _, person := range t.People() {
		if string(person.Player) == named {
			return person.Player
		}
	}
	r.form.Fail(events.Invalidf("Nobody called %.40q is entered.", named))
	return ""
}

func (r request) showEntrants(refusal error) error {
	if t := r.now().Tournament; viewerOf(t, r.from) == (view.Viewer{}) {
		_, err := t.Host(r.from)
		return err
	}
	return r.panel(refusal, func(p view.Panel) (string, templ.Component) {
		return "Entrants and phones", view.Entrants(p)
	})
}

// Invitation leads a phone that has its name straight on to the bracket.
func (h *Handler) Invitation(link commands.Link, from events.Caller) (views.Invitation, error) {
	t, err := h.Shelf.Find(link.Subject.ID())
	if err != nil {
		return views.Invitation{}, err
	}
	s := h.sceneFor(t, from)
	if s.Viewer.Entrant != 0 || s.Abandoned || s.Over() {
		return views.Invitation{Held: address.Game(link.Subject)}, nil
	}
	invitation := view.Invitation(s, h.Site.KnownNames())
	if from.Player != "" {
		invitation.Name.Typed = []string{h.Site.Hall.Club.Name(from.Player)}
	}
	return invitation, nil
}

// Accept makes the browser the phone of whoever is named, and enters them if they are new.
func (h *Handler) Accept(c *fiber.Ctx, link commands.Link) (string, error) {
	t, err := h.Shelf.Find(link.Subject.ID())
	if err != nil {
		return "", err
	}
	names, now := []string{forms.Read(c).Text("player")}, projections.Copy(t).State
	_, err = commands.RunNamed(c.UserContext(), h.Site.Commands, t, names, func(people []events.Person) command {
		// They may be entered under a name that has since been changed, or merged into theirs.
		for _, side := range now.Entrants {
			for _, member := range side.Members {
				if h.Site.Hall.Club.Rulings().Who(member.Person.Player) == people[0].Player {
					return tournament.SignUp{Member: member}
				}
			}
		}
		member, _ := h.rater(now.Setup)(events.Member{Person: people[0]}) // Only a typed average can be refused.
		return tournament.SignUp{Member: member}
	}, h.Site.Caller(c))
	if err == nil {
		h.Site.RememberNames(c, names)
	}
	return address.Game(link.Subject), err
}
