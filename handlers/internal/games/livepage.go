package games

import (
	"net/url"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

// A LivePage is a page of a game that follows it. The page, its stream and the answer to a
// move all show the same view, so this is the one place that decides who sees what.
//
// A is an audience: everything about a viewer that changes what they see.
type LivePage[S events.Game, A comparable] struct {
	Routes *Routes[S]
	// Path follows the game's address. The game's own page has none.
	Path address.GamePath
	// Audience places a viewer, or refuses them.
	Audience func(state S, from events.Caller, query *forms.Form) (A, error)
	// Draw makes the view. It is not told who the viewer is, because what it
	// draws is shared by the whole audience.
	Draw func(game projections.Snapshot[S], audience A, now time.Time) views.View
	// Page puts the live view in a page.
	Page func(game projections.Snapshot[S], audience A, live templ.Component) views.Page
	// Also lists what it is drawn from besides its game, and may be nil.
	Also func(game *projections.Live[S]) []projections.Source
}

// Mount adds the page and its stream. The game's own page is a replay when given
// ?at=N, and brings the audit and the export with it.
func (s *LivePage[S, A]) Mount(routes fiber.Router) {
	r := s.Routes
	if s.Path == "" {
		r.MountRecord(routes)
	}
	r.Pages.Mount(routes, "/:id"+string(s.Path), r.opening(s.of))
}

// of is one game's page. It is drawn from a copy, so no move waits for it.
func (s *LivePage[S, A]) of(live *projections.Live[S], query url.Values) livepage.Page {
	place := func(from events.Caller) (livepage.Audience, error) {
		game, form := projections.Copy(live), forms.Of(query)
		audience, err := s.Audience(game.State, from, form)
		form.Fail(err)
		return livepage.Audience{Key: site.KeyOf("viewer", audience), Draw: func(now time.Time) (livepage.Drawing, error) {
			return s.draw(game, audience, now), nil
		}}, form.Err()
	}
	return livepage.Page{Path: s.Path.Of(live.Subject()), Query: query, Place: place, Sources: func() []projections.Source { return s.sources(live) }}
}

func (s *LivePage[S, A]) sources(live *projections.Live[S]) []projections.Source {
	sources := append(s.Routes.bracketSources(live), live)
	if s.Also != nil {
		sources = append(sources, s.Also(live)...)
	}
	return sources
}

// draw goes by the game's own time, which need not be the calendar's.
func (s *LivePage[S, A]) draw(game projections.Snapshot[S], audience A, calendar time.Time) livepage.Drawing {
	now := commands.TimeIn(s.Routes.Site.Commands, game)
	view := s.Draw(game, audience, now)
	if !view.Redraw.IsZero() {
		view.Redraw = calendar.Add(view.Redraw.Sub(now))
	}
	if striking, struck := s.Routes.Site.Hall.Club.Rulings().Struck(club.GameRef{Subject: game.Subject}); struck && s.Path == "" {
		view.Body = templ.Join(views.StruckOut(striking.Reason), view.Body)
	}
	if news := s.Routes.bracketNews(game); news != nil && s.Path == "" {
		view.Body = templ.Join(news, view.Body)
	}
	version := views.Version{N: game.Chain.N}
	if _, timed := events.State(game.State).(interface{ Timing() bool }); timed {
		version.Drawn = now
	}
	return livepage.Drawing{
		View: view, Version: version,
		Around: func(live templ.Component) views.Page {
			page := s.Page(game, audience, live)
			page.Game = s.Routes.Game
			return page
		},
	}
}

// Move carries out the move that a form makes, and answers.
func (s *LivePage[S, A]) Move(c *fiber.Ctx, game *projections.Live[S], form *forms.Form, move events.Move[S]) error {
	receipt, err := s.Routes.Move(c, game, form, move)
	return s.Answer(c, game, receipt, err)
}

// Run carries out a move that does not depend on what its form had seen, and answers.
func (s *LivePage[S, A]) Run(c *fiber.Ctx, game *projections.Live[S], form *forms.Form, command events.Command[S]) error {
	if err := form.Err(); err != nil {
		return s.Answer(c, game, commands.Receipt{}, err)
	}
	receipt, err := commands.RunOnce(c.UserContext(), s.Routes.Site.Commands, game, command, s.Routes.Site.Caller(c), form.Press())
	return s.Answer(c, game, receipt, err)
}

// Answer replies to a command with the view as it now stands, and any refusal
// as a notice. The post's query chooses the view, as a page's does. A form in
// the dialog may be answered this way too, if this is the page behind it.
func (s *LivePage[S, A]) Answer(c *fiber.Ctx, game *projections.Live[S], receipt commands.Receipt, refusal error) error {
	problem, err := web.Refused(c, refusal)
	if err != nil {
		return err
	}
	page := s.of(game, forms.Query(c))
	switch {
	case !web.Partial(c) && refusal == nil:
		return web.GoTo(c, address.WithQuery(page.Path, page.Query))
	case !web.Partial(c):
		page.Notice = problem.Message
		return s.Routes.Pages.Show(c, page)
	case refusal == nil:
		// This tells the page that the move is saved, and is the seen of the next one that waits.
		c.Set("Scorehall-Seen", strconv.Itoa(receipt.N))
	}
	view, err := s.Routes.Pages.View(c, page)
	switch {
	case refusal == nil && events.CauseOf(err) != 0:
		// The command is carried out, so a view that is refused must not look like its refusal.
		return web.GoTo(c, address.Game(game.Subject()))
	case err != nil:
		return err
	}
	c.Set("HX-Retarget", "#live")
	c.Set("HX-Reswap", "innerMorph")
	return web.Fragment(c, view, views.Notice(problem.Message))
}
