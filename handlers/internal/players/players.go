// Package players holds the routes under /players and /leaderboards.
package players

import (
	"maps"
	"net/url"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	view "github.com/scorehall/scorehall/views/players"
	"github.com/scorehall/scorehall/views/site"
)

const (
	playersPerPage = 120
	// pace keeps a busy hall from drawing these pages again for every round.
	pace = 500 * time.Millisecond
)

type clubNow = projections.Snapshot[*club.Club]

type handler struct {
	*web.Site
	pages *livepage.Server
}

// Mount adds the routes.
func Mount(app fiber.Router, site *web.Site, pages *livepage.Server) {
	h := &handler{Site: site, pages: pages}
	pages.Mount(app, "/players", func(c *fiber.Ctx) (livepage.Page, error) {
		return h.listPage(c, forms.Read(c).Typed(views.Problem{})), nil
	})
	app.Post("/players", h.submit(h.add, h.list))
	app.Get(address.NameButtons, h.nameButtons)
	h.mountAccount(app)
	app.Get("/players/:id", h.followMerge)
	pages.Mount(app, "/players/:id", h.about("", h.profile))
	pages.Mount(app, "/players/:id/games", h.about(address.Games, h.games))
	h.mountManagement(app)
	pages.Mount(app, "/leaderboards", h.leaderboards)
	h.mountStrikes(app)
}

// A page answers with a form, holding what was typed and any problem with it.
type page func(c *fiber.Ctx, typed views.Typed) error

// An action carries out a form, and returns the address to go on to.
type action func(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error)

func show(draw page) fiber.Handler {
	return func(c *fiber.Ctx) error { return draw(c, forms.Read(c).Typed(views.Problem{})) }
}

// submit makes the handler for a form, which is drawn again if it is refused.
func (h *handler) submit(act action, draw page) fiber.Handler {
	return func(c *fiber.Ctx) error {
		form := forms.Read(c)
		next, refusal := act(c, form, h.Caller(c))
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
func (h *handler) person(id string) (view.Person, error) {
	player := h.Hall.Club.Rulings().Who(events.PlayerID(id))
	name := h.Hall.Club.Name(player)
	if name == "" {
		return view.Person{}, club.ErrNoPlayer
	}
	return view.Person{Player: player, Name: name}, nil
}

func (h *handler) list(c *fiber.Ctx, typed views.Typed) error {
	return h.pages.Show(c, h.listPage(c, typed))
}

// The forms are outside the live part, so a change leaves them as they were typed.
func (h *handler) listPage(c *fiber.Ctx, typed views.Typed) livepage.Page {
	const path = address.Players
	query := forms.Query(c)
	place := func(from events.Caller) (livepage.Audience, error) {
		return livepage.Audience{Key: site.KeyOf(query.Encode(), from.Player), Draw: func(time.Time) (livepage.Drawing, error) {
			found := h.Hall.Club.Search(query.Get("q"))
			list := view.List{Typed: typed, Found: len(found), Viewer: from.Player}
			list.Players, list.Pages = paged(path, query, found, playersPerPage)
			return livepage.Drawing{View: views.View{Body: view.Found(list), Pace: pace}, Around: func(live templ.Component) views.Page {
				list.Live = live
				return views.Page{Title: "Players", Description: "Everyone who plays here, with their games and figures.", Body: view.Players(list)}
			}}, nil
		}}, nil
	}
	return livepage.Page{Path: path, Query: query, Sources: livepage.On(h.Hall.Club.List()), Place: place}
}

func (h *handler) add(c *fiber.Ctx, form *forms.Form, from events.Caller) (string, error) {
	player, err := h.Commands.AddPlayer(c.UserContext(), form.Text("player"), from)
	return address.Player(player), err
}

// paged cuts out the page that the query asks for. A number past either end gives that end.
func paged[T any](path string, query url.Values, all []T, size int) (part []T, pages view.Pages) {
	query, last := maps.Clone(query), max((len(all)+size-1)/size, 1)
	number := min(max(forms.Of(query).Int("page", 1), 1), last)
	turnTo := func(number int) string {
		query.Set("page", strconv.Itoa(number))
		return address.WithQuery(path, query)
	}
	if number > 1 {
		pages.Previous = turnTo(number - 1)
	}
	if number < last {
		pages.Next = turnTo(number + 1)
	}
	return all[(number-1)*size : min(number*size, len(all))], pages
}
