// Package leagues holds the routes under /leagues.
package leagues

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/league"
	"github.com/scorehall/scorehall/views/site"
)

type (
	state = *league.League
	live  = *projections.Live[state]
)

// A Handler serves the leagues.
type Handler struct{ *games.Routes[state] }

// Mount adds the leagues' routes.
func Mount(app fiber.Router, site *web.Site, pages *livepage.Server) *Handler {
	h := &Handler{&games.Routes[state]{
		Site: site, Pages: pages, Shelf: site.Hall.Leagues.Shelf, Game: view.Game(), Account: view.Account(),
		Still: func(past projections.Snapshot[state], _ *forms.Form) templ.Component { return view.Still(past.State) },
	}}
	h.Export = h.writeSeason
	routes := app.Group(address.Leagues)
	routes.Get("/", h.list)
	h.mountSetup(routes)
	h.mountImport(routes)
	h.MountRecord(routes)
	h.mountWeeks(routes)
	h.mountPages(routes)
	h.mountDownloads(routes)
	h.mountChanges(routes)
	h.mountRights(routes)
	return h
}

// homeCards is as many leagues as a week has nights.
const homeCards = 7

// Cards are the running seasons, for the home page.
func (h *Handler) Cards() []views.Card {
	cards := views.Each(h.Shelf.RunningFor("", homeCards), func(l live) views.Card { return view.Card(SceneOf(h.Site, l, events.Caller{})) })
	// Each stays in its place, whatever is bowled.
	slices.SortFunc(cards, func(a, b views.Card) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.Address, b.Address))
	})
	return cards
}

func (h *Handler) list(c *fiber.Ctx) error {
	list := view.List{Organiser: h.Site.Caller(c).Organiser}
	for _, l := range h.Site.Hall.Leagues.All() {
		list.Leagues = append(list.Leagues, view.Listed{Subject: l.Subject, League: l.State})
	}
	return h.Site.Page(c, views.Page{Title: "Leagues", Description: "The club's bowling leagues, and their past seasons.", Game: h.Game, Body: view.Leagues(list)})
}

func viewerOf(l state, from events.Caller, me events.PlayerID) view.Viewer {
	_, notKeeper := l.Keeper(from)
	viewer := view.Viewer{Keeper: notKeeper == nil, Organiser: from.Organiser, Me: me}
	for _, card := range l.Cards(from.Browser) {
		viewer.Cards |= 1 << (card.Team - 1)
	}
	return viewer
}

// SceneOf is a league as it stands, with the caller's rights, and no bowler picked out as their own.
func SceneOf(site *web.Site, l *projections.Live[*league.League], from events.Caller) view.Scene {
	now := projections.Copy(l)
	return view.Scene{
		Season: site.Hall.Leagues.Season(now), League: now.State, Subject: now.Subject, Seen: now.Chain.N,
		Names: site.Hall.Club.Name, Today: site.Commands.Now().Format(time.DateOnly), Viewer: viewerOf(now.State, from, ""),
	}
}

// A request is one about a league.
type request struct {
	*fiber.Ctx
	form  *forms.Form
	desk  seasons.Desk
	scene view.Scene
}

// anyone makes a handler for a route whose :id names a league.
func (h *Handler) anyone(handle func(request) error) fiber.Handler {
	return h.With(func(c *fiber.Ctx, l live) error {
		from := h.Site.Caller(c)
		return handle(request{c, forms.Read(c), seasons.Desk{Service: h.Site.Commands, League: l, From: from}, SceneOf(h.Site, l, from)})
	})
}

// keepers is anyone for a route that only those who run the league may use.
func (h *Handler) keepers(handle func(request) error) fiber.Handler {
	return h.anyone(func(r request) error {
		if _, err := r.scene.League.Keeper(r.desk.From); err != nil {
			return err
		}
		return handle(r)
	})
}

// shown is the request's form, with a refusal if there is one. Any other error, or a lack of right, comes back as err.
func (r request) shown(refusal error) (form view.Form, err error) {
	problem, err := web.RefusedInForm(r.Ctx, refusal)
	return view.Form{Scene: r.scene, Typed: r.form.Typed(problem)}, err
}

func (h *Handler) panel(r request, title string, body templ.Component) error {
	return h.Site.Panel(r.Ctx, views.Page{Title: title, Game: h.Game, Body: body})
}

// weekOf is the week that a form names, or else the one that is being bowled or is next.
func weekOf(s view.Scene, form *forms.Form) int {
	week := form.Int("week", s.Current(s.Today))
	if err := s.CheckWeek(week); err != nil {
		form.Fail(events.Refuse(events.NotFound, "%s", err))
		return 1
	}
	return week
}

// leaguePace keeps a league's pages from being drawn for every ball of sixty lanes.
const leaguePace = 400 * time.Millisecond

// A drawer makes one of a league's pages. It fails its query to refuse.
type drawer func(s view.Scene, query *forms.Form, now time.Time) view.Page

// follow adds a page that follows a league and its nights. A :sheet in its path is put into its query.
func (h *Handler) follow(routes fiber.Router, path address.GamePath, draw drawer) {
	h.Pages.Mount(routes, "/:id"+string(path), func(c *fiber.Ctx) (livepage.Page, error) {
		l, err := h.Shelf.Find(c.Params("id"))
		if err != nil {
			return livepage.Page{}, err
		}
		query, me, sheet := forms.Query(c), h.Site.Me(c), c.Params("sheet")
		asked := forms.Query(c)
		asked.Set("sheet", sheet)
		return livepage.Page{
			Path: strings.Replace(path.Of(l.Subject()), ":sheet", url.PathEscape(sheet), 1), Query: query,
			Sources: func() []projections.Source { return h.Site.Hall.Leagues.Sources(l) },
			Place: func(from events.Caller) (livepage.Audience, error) {
				viewer := viewerOf(projections.Copy(l).State, from, me)
				key := site.KeyOf(query.Encode()+" "+h.Site.Commands.Now().Format(time.DateOnly), viewer)
				return livepage.Audience{Key: key, Draw: func(now time.Time) (livepage.Drawing, error) {
					s, form := SceneOf(h.Site, l, events.Caller{}), forms.Of(asked)
					s.Viewer = viewer
					return h.drawing(draw(s, form, now)), form.Err()
				}}, nil
			},
		}, nil
	})
}

func (h *Handler) drawing(page view.Page) livepage.Drawing {
	page.Pace = leaguePace
	return livepage.Drawing{View: page.View, Around: func(live templ.Component) views.Page {
		return views.Page{Title: page.Title, Description: page.Title + ", live.", Game: h.Game, Class: page.Class, Body: live}
	}}
}
