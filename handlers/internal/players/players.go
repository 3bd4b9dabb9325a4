// Package players holds the routes under /players and /leaderboards.
package players

import (
	"strconv"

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
	app.Get("/players/:id", l.profile)
	app.Get("/players/:id/games", l.games)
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
	found := l.Hall.Club.Search(typed.Values.Get("q"))
	list := view.List{Typed: typed, Found: len(found), Viewer: l.Caller(c).Player}
	list.Players, list.Pages = paged(c, found, playersPerPage)
	return l.Page(c, views.Page{Title: "Players", Description: "Everyone who plays here, with their games and figures.", Body: view.Players(list)})
}

func (l *lounge) add(c *fiber.Ctx, form *web.Form, from events.Caller) (string, error) {
	player, err := l.Desk.AddPlayer(c.UserContext(), form.Text("player"), from)
	return view.Address(player, ""), err
}

// paged cuts out the page that the query asks for. A number past either end gives that end.
func paged[T any](c *fiber.Ctx, all []T, size int) (part []T, pages view.Pages) {
	query, last := web.Query(c), max((len(all)+size-1)/size, 1)
	number := min(max(web.FormOf(query).Int("page", 1), 1), last)
	turnTo := func(number int) string {
		query.Set("page", strconv.Itoa(number))
		return views.WithQuery(c.Path(), query)
	}
	if number > 1 {
		pages.Previous = turnTo(number - 1)
	}
	if number < last {
		pages.Next = turnTo(number + 1)
	}
	return all[(number-1)*size : min(number*size, len(all))], pages
}
