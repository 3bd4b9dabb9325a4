package tournaments

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/tournament"
)

// A hall is the audience of a big screen. It shows the invitation to the host, and at an address that holds it.
type hall struct {
	host    bool
	invited commands.Link
}

func invitationOf(t events.Subject) commands.Link {
	return commands.Link{Subject: t, Grant: tournament.Invitation}
}

func (h *Handler) mountPages(routes fiber.Router) {
	played := func(t live) []projections.Source {
		return []projections.Source{h.Site.Hall.Tournaments.Played(t.Subject())}
	}
	h.home = &games.LivePage[state, view.Viewer]{
		Routes: h.Routes, Also: played,
		Audience: func(t state, from events.Caller, _ *forms.Form) (view.Viewer, error) { return viewerOf(t, from), nil },
		Draw: func(t snapshot, viewer view.Viewer, _ time.Time) views.View {
			screen := address.Screen.Of(t.Subject)
			if viewer.Host {
				screen = address.With(screen, "code", h.Site.Commands.Token(invitationOf(t.Subject)))
			}
			return view.Home(h.scene(t, viewer), screen)
		},
		Page: func(t snapshot, _ view.Viewer, live templ.Component) views.Page {
			return views.Page{Title: t.State.Name, Description: "The bracket of " + t.State.Name + ", live.", Body: live}
		},
	}
	h.home.Mount(routes)

	screen := &games.LivePage[state, hall]{
		Routes: h.Routes, Path: address.Screen, Also: played,
		Audience: func(t state, from events.Caller, query *forms.Form) (audience hall, err error) {
			if audience.host = viewerOf(t, from).Host; query.Text("code") != "" {
				audience.invited, err = h.Site.Commands.ReadToken(query.Text("code"))
			}
			return audience, err
		},
		Draw: func(t snapshot, audience hall, now time.Time) views.View {
			s := h.scene(t, view.Viewer{Host: audience.host || audience.invited == invitationOf(t.Subject)})
			return view.Screen(s, h.Site.Link(address.Game(t.Subject)), now)
		},
		Page: func(t snapshot, _ hall, live templ.Component) views.Page {
			return views.Page{Title: "Big screen · " + t.State.Name, Class: "tournament-screen", Body: live}
		},
	}
	screen.Mount(routes)
}
