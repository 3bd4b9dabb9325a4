package web

import (
	"context"
	"io"
	"net/url"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

// A Screen is a live page of a game. The page, its stream and the answer to a
// move all show the same view, so this is the one place that decides who sees what.
//
// A is an audience: everything about a viewer that changes what they see.
type Screen[S events.Game, A comparable] struct {
	Table *Table[S]
	// Path follows the game's address. The game's own page has none.
	Path string
	// Audience places a viewer, or refuses them.
	Audience func(state S, from events.Caller, query *Form) (A, error)
	// Draw makes the view. It is not told who the viewer is, because what it
	// draws is shared by the whole audience.
	Draw func(game projections.Snapshot[S], audience A, now time.Time) views.View
	// Page puts the live view in a page.
	Page func(game projections.Snapshot[S], audience A, live templ.Component) views.Page

	rooms    rooms[A]
	reprints reprints[A]
}

// Mount adds the page and its stream. The game's own page is a replay when given
// ?at=N, and brings the audit and the export with it.
func (s *Screen[S, A]) Mount(routes fiber.Router) {
	if s.Path == "" {
		s.Table.mountRecord(routes)
	}
	routes.Get("/:id"+s.Path, s.Table.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		if s.Path == "" && c.Request().URI().QueryArgs().Has("at") {
			return s.Table.replay(c, game)
		}
		return s.show(c, game, "")
	}))
	routes.Get("/:id"+s.Path+"/live", s.Table.With(s.stream))
}

// Move carries out the move that a form makes, and answers.
func (s *Screen[S, A]) Move(c *fiber.Ctx, game *projections.Live[S], form *Form, move events.Move[S]) error {
	receipt, err := s.Table.Move(c, game, form, move)
	return s.Answer(c, game, receipt, err)
}

// Run carries out a move that does not depend on what its form had seen, and answers.
func (s *Screen[S, A]) Run(c *fiber.Ctx, game *projections.Live[S], form *Form, command events.Command[S]) error {
	if err := form.Err(); err != nil {
		return s.Answer(c, game, commands.Receipt{}, err)
	}
	site := s.Table.Site
	receipt, err := commands.RunOnce(c.UserContext(), site.Desk, game, command, site.Caller(c), form.Press())
	return s.Answer(c, game, receipt, err)
}

// Answer replies to a command with the screen as it now stands, and any refusal
// as a notice. The post's query chooses the view, as a page's does. A form in
// the dialog may be answered this way too, if this screen is the page behind it.
func (s *Screen[S, A]) Answer(c *fiber.Ctx, game *projections.Live[S], receipt commands.Receipt, refusal error) error {
	var problem views.Problem
	if refusal != nil {
		var err error
		if problem, err = Refused(c, refusal); err != nil {
			return err
		}
	}
	switch {
	case !Partial(c) && refusal == nil:
		return GoTo(c, views.WithQuery(views.Address(game.Subject(), s.Path), Query(c)))
	case !Partial(c):
		return s.show(c, game, problem.Message)
	}
	if refusal == nil {
		// This tells the page that the move is saved, and is the seen of the next one that waits.
		c.Set("Scorehall-Seen", strconv.Itoa(receipt.N))
	}
	from, query := s.Table.Site.Caller(c), Query(c)
	view := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return s.read(game, from, query, func(now projections.Snapshot[S], audience A) error {
			return s.versioned(now, audience).Render(ctx, w)
		})
	})
	err := Fragment(c, view, views.Notice(problem.Message))
	if refusal == nil && events.CauseOf(err) != 0 {
		// The command is carried out, so a view that is refused must not look like its refusal.
		return GoTo(c, views.Address(game.Subject(), ""))
	}
	if err != nil {
		return err
	}
	c.Set("HX-Retarget", "#live")
	c.Set("HX-Reswap", "innerMorph")
	return nil
}

func (s *Screen[S, A]) show(c *fiber.Ctx, game *projections.Live[S], notice string) error {
	site := s.Table.Site
	folded, from, query := site.Hall.Folded(), site.Caller(c), Query(c)
	site.renewCookie(c)
	return s.read(game, from, query, func(now projections.Snapshot[S], audience A) error {
		page := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			stream := views.WithQuery(views.Address(now.Subject, s.Path+"/live"), query)
			page := s.Page(now, audience, views.Live(stream, s.versioned(now, audience)))
			page.Game, page.Notice = s.Table.Game, notice
			return site.document(c, page).Render(ctx, w)
		})
		if notice != "" {
			return Fragment(c, page)
		}
		of := edition[A]{subject: now.Subject, audience: audience, query: query.Encode(), settings: c.Cookies(settingsCookie)}
		return s.reprints.find(of, folded).send(c, page)
	})
}

func (s *Screen[S, A]) stream(c *fiber.Ctx, game *projections.Live[S]) error {
	site := s.Table.Site
	browser, query := site.Caller(c).Browser, Query(c)
	room, leave := s.rooms.enter(game.Subject())
	// A right can be given or withdrawn while the stream is open, so the viewer
	// is placed anew for every frame.
	latest := func() (*Frame, error) { return s.frame(game, site.callerOf(browser), query, room) }
	first, err := latest()
	if err != nil {
		leave()
		return err
	}
	return site.Stream(c, Feed{Changed: game.Changed, Latest: latest, Pace: first.pace, Done: leave})
}

// frame is the viewer's current frame, shared through the room.
func (s *Screen[S, A]) frame(game *projections.Live[S], from events.Caller, query url.Values, room *room[A]) (frame *Frame, err error) {
	site := s.Table.Site
	err = s.read(game, from, query, func(now projections.Snapshot[S], audience A) error {
		frame, err = room.frame(audience, now.Chain.N, site.Hall.Club.Revision(), site.Desk.Now(), func() (*Frame, error) {
			f, err := NewFrame(s.view(now, audience))
			f.title = views.Retitle(views.Page{Title: s.Page(now, audience, templ.NopComponent).Title, Game: s.Table.Game})
			return f, err
		})
		return err
	})
	return frame, err
}

// read places the viewer, and holds the game still while use draws it for them.
func (s *Screen[S, A]) read(game *projections.Live[S], from events.Caller, query url.Values, use func(projections.Snapshot[S], A) error) error {
	return game.Read(func(now projections.Snapshot[S]) error {
		form := FormOf(query)
		audience, err := s.Audience(now.State, from, form)
		if form.Fail(err); form.Err() != nil {
			return form.Err()
		}
		return use(now, audience)
	})
}

func (s *Screen[S, A]) view(game projections.Snapshot[S], audience A) (views.View, views.Version) {
	now := game.Chain.Stamp(s.Table.Site.Desk.Now())
	return s.Draw(game, audience, now), views.Version{N: game.Chain.N, Drawn: now}
}

func (s *Screen[S, A]) versioned(game projections.Snapshot[S], audience A) templ.Component {
	view, version := s.view(game, audience)
	return views.Versioned(version, view.Say, view.Body)
}
