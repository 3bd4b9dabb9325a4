// Package tournaments holds the routes under /tournaments. It names no game: each brings its own games.Contests.
package tournaments

import (
	"math"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/tournament"
)

type (
	state    = *tournament.Tournament
	command  = events.Command[state]
	live     = *projections.Live[state]
	snapshot = projections.Snapshot[state]
)

// A Handler serves the tournaments, and takes their links.
type Handler struct {
	*games.Routes[state]
	contests []games.Contests
	accounts []audit.Game
	home     *games.LivePage[state, view.Viewer]
}

// Mount adds the routes of tournaments in any of the games.
func Mount(app fiber.Router, site *web.Site, pages *livepage.Server, playable []games.Game) *Handler {
	h := &Handler{}
	for _, game := range playable {
		if contests := game.Contests(); contests != nil {
			h.contests, h.accounts = append(h.contests, contests), append(h.accounts, contests.Accounts())
		}
	}
	h.Routes = &games.Routes[state]{
		Site: site, Pages: pages, Shelf: site.Hall.Tournaments.Shelf, Game: view.Game(), Account: view.Account(h.accounts), Still: h.still, Export: h.writeAll,
	}
	routes := app.Group(address.Tournaments)
	routes.Get("/", h.list)
	h.mountSetUp(routes)
	h.mountPages(routes)
	h.mountMatches(routes)
	h.mountEntrants(routes)
	h.mountDownloads(routes)
	routes.Get("/:id/share", h.Share(view.Watching()))
	return h
}

func (h *Handler) contestsOf(kind events.Kind) (games.Contests, error) {
	var kinds []string
	for _, contests := range h.contests {
		if kinds = append(kinds, string(contests.Presentation().Kind)); contests.Presentation().Kind == kind {
			return contests, nil
		}
	}
	return nil, events.Invalidf("There is no game called %.20q. The games are %s.", kind, views.List(kinds)).In("game")
}

func viewerOf(t state, from events.Caller) view.Viewer {
	_, notHost := t.Host(from)
	return view.Viewer{Host: notHost == nil, Entrant: t.EntrantAt(from.Browser)}
}

// scene is a copy of a tournament, with its games as they stand.
func (h *Handler) scene(t snapshot, viewer view.Viewer) view.Scene {
	return h.sceneOf(t, h.Site.Hall.Tournaments.Bracket(t), viewer)
}

func (h *Handler) sceneOf(t snapshot, b *tournament.Bracket, viewer view.Viewer) view.Scene {
	s := view.SceneOf(b, h.Site.Hall.Club.Name, h.accounts)
	s.Subject, s.Chain, s.Viewer = t.Subject, t.Chain, viewer
	if viewer.Host {
		s.Join = address.Join(h.Site.Commands.Token(invitationOf(t.Subject)))
		s.Invitation = h.Site.Link(s.Join)
	}
	return s
}

func (h *Handler) sceneFor(t live, from events.Caller) view.Scene {
	now := projections.Copy(t)
	return h.scene(now, viewerOf(now.State, from))
}

// still has the results that its records noted, and at the last record those that have come since.
func (h *Handler) still(past snapshot, _ *forms.Form) templ.Component {
	if t, err := h.Shelf.Find(past.Subject.ID()); err == nil && t.Chain().N == past.Chain.N {
		return view.Still(h.scene(past, view.Viewer{}))
	}
	return view.Still(h.sceneOf(past, past.State.Bracket(nil), view.Viewer{}))
}

const listedPerPage = 50

// list has the most recently changed first, and at the end those that were called off.
func (h *Handler) list(c *fiber.Ctx) error {
	form := forms.Read(c)
	page := max(form.Int("page", 1), 1)
	if err := form.Err(); err != nil {
		return err
	}
	all := slices.Concat(h.Shelf.RunningFor("", math.MaxInt), h.Shelf.Ended(math.MaxInt))
	page = min(page, max(len(all)-1, 0)/listedPerPage+1)
	var newer, older string
	if page > 1 {
		newer = address.With(address.Tournaments, "page", page-1)
	}
	if page*listedPerPage < len(all) {
		older = address.With(address.Tournaments, "page", page+1)
	}
	scenes := views.Each(all[(page-1)*listedPerPage:min(page*listedPerPage, len(all))], func(t live) view.Scene { return h.sceneFor(t, events.Caller{}) })
	return h.Site.Page(c, views.Page{Title: "Tournaments", Description: "The club's tournaments and their champions.", Game: h.Game, Body: view.List(scenes, newer, older)})
}

const (
	// dashboardCards is how many of the latest tournaments the dashboard looks at.
	dashboardCards = 12
	// forgotten is how long an unfinished one stays there for those who have no part in it.
	forgotten = 12 * time.Hour
)

// Dashboard has the tournaments' cards. Only the bracket can say whether one is over.
func (h *Handler) Dashboard(from events.Caller) (cards views.Dashboard) {
	for _, t := range h.Shelf.RunningFor(from.Browser, dashboardCards) {
		s := h.sceneFor(t, from)
		card := view.Card(s)
		if card.Started = projections.Copy(t).Started; s.Over() {
			cards.Ended = append(cards.Ended, card)
		} else if card.Mine || from.Now.Sub(card.Changed) < forgotten {
			cards.Running = append(cards.Running, card)
		}
	}
	return cards
}
