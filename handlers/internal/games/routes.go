package games

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// Routes give one kind of game what all have: finding a game by its address,
// commands, dashboard cards, audit, replay and export.
type Routes[S events.Game] struct {
	Site  *web.Site
	Pages *livepage.Server
	Shelf *projections.Shelf[S]
	Game  views.Game
	// Card is a game on the dashboard, or false to leave it off.
	Card func(game projections.Snapshot[S], from events.Caller) (views.Card, bool)
	// Featured are games to offer the dashboard, however many others have been played since. It may be nil.
	Featured func() []*projections.Live[S]
	// Account puts the game's records in words.
	Account audit.Account[S]
	// Still draws a game as it stood, with no controls.
	Still func(past projections.Snapshot[S], query *forms.Form) templ.Component
	// Export writes the download of a game whose file holds more than its own log. It may be nil.
	Export func(ctx context.Context, w io.Writer, game *projections.Live[S]) error

	journals *audit.Journals[S]
}

// Kind starts the game's addresses.
func (r *Routes[S]) Kind() events.Kind { return r.Shelf.Kind() }

// MountRecord adds the routes that show and download a game's records. It comes before the game's own page, which is a replay when given ?at=N.
func (r *Routes[S]) MountRecord(routes fiber.Router) {
	r.journals = &audit.Journals[S]{Account: r.Account, Club: r.Site.Hall.Club, Shelf: r.Shelf, Rest: r.Site.Heavy.Rest}
	r.Pages.Mount(routes, "/:id/audit", r.opening(r.auditPage))
	routes.Get("/:id/log.jsonl", r.With(r.export))
	routes.Get("/:id", func(c *fiber.Ctx) error {
		if !c.Request().URI().QueryArgs().Has("at") {
			return c.Next()
		}
		return r.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
			return r.reading(game, func() error { return r.replay(c, game) })
		})(c)
	})
}

// With makes a handler for a route whose :id names a game.
func (r *Routes[S]) With(handle func(*fiber.Ctx, *projections.Live[S]) error) fiber.Handler {
	return func(c *fiber.Ctx) error {
		game, err := r.Shelf.Find(c.Params("id"))
		if err != nil {
			return err
		}
		return handle(c, game)
	}
}

// opening makes what opens a live page whose :id names a game.
func (r *Routes[S]) opening(page func(*projections.Live[S], url.Values) livepage.Page) func(*fiber.Ctx) (livepage.Page, error) {
	return func(c *fiber.Ctx) (livepage.Page, error) {
		game, err := r.Shelf.Find(c.Params("id"))
		if err != nil {
			return livepage.Page{}, err
		}
		return page(game, forms.Query(c)), nil
	}
}

// Move carries out the move that a form makes, unless the form is malformed.
func (r *Routes[S]) Move(c *fiber.Ctx, game *projections.Live[S], form *forms.Form, move events.Move[S]) (commands.Receipt, error) {
	seen := form.Seen()
	if err := form.Err(); err != nil {
		return commands.Receipt{}, err
	}
	return commands.MoveOnce(c.UserContext(), r.Site.Commands, game, move, r.Site.Caller(c), seen, form.Press())
}

// Run carries out the command that a form makes, unless the form is malformed.
func (r *Routes[S]) Run(c *fiber.Ctx, game *projections.Live[S], form *forms.Form, command events.Command[S]) (commands.Receipt, error) {
	if err := form.Err(); err != nil {
		return commands.Receipt{}, err
	}
	return commands.Run(c.UserContext(), r.Site.Commands, game, command, r.Site.Caller(c))
}

// Start makes the game that a start form asks for, and sends the browser there.
// A refusal is returned, for the handler to show the form again.
func (r *Routes[S]) Start(c *fiber.Ctx, form *forms.Form, names []string, start commands.Naming[S]) error {
	game, err := r.Open(c, form, names, start)
	if err != nil {
		return err
	}
	return web.GoTo(c, address.Game(game.Subject()))
}

// Open is Start without the answer, for a handler that has more to do.
func (r *Routes[S]) Open(c *fiber.Ctx, form *forms.Form, names []string, start commands.Naming[S]) (*projections.Live[S], error) {
	id := form.NewID()
	if err := form.Err(); err != nil {
		return nil, err
	}
	return commands.Start(c.UserContext(), r.Site.Commands, r.Shelf, id, names, start, r.Site.Caller(c))
}

// The dashboard looks at this many of a kind's games.
const (
	runningCards = 200
	endedCards   = 12
)

// Cards are this kind's games for the dashboard.
func (r *Routes[S]) Cards(from events.Caller) views.Dashboard {
	running, ended := r.Shelf.RunningFor(from.Browser, runningCards), r.Shelf.Ended(endedCards)
	if r.Featured != nil {
		for _, game := range r.Featured() {
			list := &ended
			if projections.Look(game, func(now projections.Snapshot[S]) bool { return now.State.Running() }) {
				list = &running
			}
			if !slices.Contains(running, game) && !slices.Contains(ended, game) {
				*list = append(*list, game)
			}
		}
	}
	return views.Dashboard{Running: r.cards(from, running...), Ended: r.cards(from, ended...)}
}

func (r *Routes[S]) cards(from events.Caller, games ...*projections.Live[S]) []views.Card {
	var cards []views.Card
	for _, game := range games {
		cards = projections.Look(game, func(now projections.Snapshot[S]) []views.Card {
			card, listed := r.Card(now, from)
			if !listed {
				return cards
			}
			card.Game, card.Started, card.Changed = r.Game, now.Started, now.Chain.At
			card.Address = cmp.Or(card.Address, address.Game(now.Subject))
			if !now.State.Running() {
				card.Day, card.Changed = now.Summary().Day(), now.Played()
			}
			return append(cards, card)
		})
	}
	return cards
}

func (r *Routes[S]) export(c *fiber.Ctx, game *projections.Live[S]) error {
	ctx := c.UserContext()
	return r.Site.Download(c, FileName(game.Subject(), "log.jsonl"), "application/jsonl; charset=utf-8", func(w io.Writer) error {
		if r.Export != nil {
			return r.Export(ctx, w, game)
		}
		return audit.WriteLog(ctx, w, r.Site.Hall.Club, r.Shelf, game)
	})
}

// lightLog is the size up to which reading a game's records costs about as much as a page.
const lightLog = 256 << 10

// reading does work that reads a game's records. For a long game that is heavy.
func (r *Routes[S]) reading(game *projections.Live[S], work func() error) error {
	if projections.Look(game, func(now projections.Snapshot[S]) bool { return now.Size <= lightLog }) {
		return work()
	}
	return r.Site.Heavy.Do(work)
}

// FileName names a download after its game, such as bowling-1a2b3c4d-log.jsonl.
func FileName(subject events.Subject, ending string) string {
	return fmt.Sprintf("%s-%.8s-%s", subject.Kind(), subject.ID(), ending)
}
