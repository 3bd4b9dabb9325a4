// Package players holds the routes under /players and /leaderboards.
package players

import (
	"maps"
	"net/url"
	"strconv"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/players"
)

const playersPerPage = 120

type clubNow = projections.Snapshot[*club.Club]

type lounge struct {
	*web.Site
	frames frames
}

// Mount adds the routes.
func Mount(app fiber.Router, site *web.Site) {
	l := &lounge{Site: site, frames: frames{drawn: map[view.Choice]drawing{}}}
	app.Get("/players", show(l.list))
	app.Post("/players", l.submit(l.add, l.list))
	l.mountAccount(app)
	app.Get("/players/live", func(c *fiber.Ctx) error { return l.StreamReport(c, l.listReport(c, views.Typed{})) })
	app.Get("/players/:id", l.showProfile)
	app.Get("/players/:id/live", func(c *fiber.Ctx) error { return l.StreamReport(c, l.profile(c)) })
	app.Get("/players/:id/games", func(c *fiber.Ctx) error { return l.ShowReport(c, l.games(c)) })
	app.Get("/players/:id/games/live", func(c *fiber.Ctx) error { return l.StreamReport(c, l.games(c)) })
	l.mountManagement(app)
	app.Get("/leaderboards", l.leaderboards)
	app.Get("/leaderboards/live", l.stream)
	l.mountStrikes(app)
}

// A page answers with a form, holding what was typed and any problem with it.
type page func(c *fiber.Ctx, typed views.Typed) error

// An action carries out a form, and returns the address to go on to.
type action func(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error)

func show(draw page) fiber.Handler {
	return func(c *fiber.Ctx) error { return draw(c, web.ReadForm(c).Typed(views.Problem{})) }
}

// submit makes the handler for a form, which is drawn again if it is refused.
func (l *lounge) submit(act action, draw page) fiber.Handler {
	return func(c *fiber.Ctx) error {
		form := web.ReadForm(c)
		next, refusal := act(c, form, l.Caller(c))
		if refusal == nil {
			return web.GoTo(c, next)
		}
		problem, err := web.Refused(c, refusal)
		if err != nil {
			return err
		}
		return draw(c, form.Typed(problem))
	}
}

// person is who an id counts as now.
func (l *lounge) person(id string) (view.Person, error) {
	player := l.Hall.Club.Rulings().Who(events.PlayerID(id))
	name := l.Hall.Club.Name(player)
	if name == "" {
		return view.Person{}, club.ErrNoPlayer
	}
	return view.Person{Player: player, Name: name}, nil
}

func (l *lounge) list(c *fiber.Ctx, typed views.Typed) error {
	return l.ShowReport(c, l.listReport(c, typed))
}

func (l *lounge) listReport(c *fiber.Ctx, typed views.Typed) web.Report {
	const path = "/players"
	query, viewer := web.Query(c), l.Caller(c).Player
	return web.Report{
		Path: path, Query: query, Changed: l.Hall.Changed, Version: l.Hall.Club.Listed,
		Draw: func(events.Caller) (views.Page, error) {
			found := l.Hall.Club.Search(query.Get("q"))
			list := view.List{Typed: views.Typed{Values: query}, Found: len(found)}
			list.Players, list.Pages = paged(path, query, found, playersPerPage)
			return views.Page{Title: "Players", Description: "Everyone who plays here, with their games and figures.", Body: view.Found(list)}, nil
		},
		Around: func(live templ.Component) templ.Component {
			return view.Players(view.List{Typed: typed, Viewer: viewer, Live: live})
		},
	}
}

func (l *lounge) add(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	player, err := l.Desk.AddPlayer(c.UserContext(), form.Text("player"), from)
	return view.Address(player, ""), err
}

// paged cuts out the page that the query asks for. A number past either end gives that end.
func paged[T any](path string, query url.Values, all []T, size int) (part []T, pages view.Pages) {
	query, last := maps.Clone(query), max((len(all)+size-1)/size, 1)
	number := min(max(web.FormOf(query).Int("page", 1), 1), last)
	turnTo := func(number int) string {
		query.Set("page", strconv.Itoa(number))
		return views.WithQuery(path, query)
	}
	if number > 1 {
		pages.Previous = turnTo(number - 1)
	}
	if number < last {
		pages.Next = turnTo(number + 1)
	}
	return all[(number-1)*size : min(number*size, len(all))], pages
}
