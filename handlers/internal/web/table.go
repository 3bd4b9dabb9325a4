package web

import (
	"cmp"
	"fmt"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

// A Table gives one kind of game what all have: finding a game by its address,
// commands, dashboard cards, audit, replay and export.
type Table[S events.Game] struct {
	Site  *Site
	Shelf *projections.Shelf[S]
	Game  views.Game
	// Card is a game on the dashboard, or false to leave it off.
	Card func(game projections.Snapshot[S], from events.Caller) (views.Card, bool)
	// Billing is the name and the day, as 2006-01-02, by which a past game is looked
	// for. Without it, a game has no name and goes by the day that it was started.
	Billing func(state S) (name, day string)
	// Account puts the game's records in words.
	Account audit.Account[S]
	// Still draws a game as it stood, with no controls.
	Still func(past projections.Snapshot[S], query *Form) templ.Component

	journals *audit.Journals[S]
}

// Kind starts the game's addresses.
func (t *Table[S]) Kind() events.Kind { return t.Shelf.Kind() }

// mountRecord adds the routes that show and download a game's records.
func (t *Table[S]) mountRecord(routes fiber.Router) {
	t.journals = &audit.Journals[S]{Account: t.Account, Club: t.Site.Hall.Club, Shelf: t.Shelf}
	routes.Get("/:id/audit", t.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		return t.Site.ShowReport(c, t.auditReport(c, game))
	}))
	routes.Get("/:id/audit/live", t.With(func(c *fiber.Ctx, game *projections.Live[S]) error {
		return t.Site.StreamReport(c, t.auditReport(c, game))
	}))
	routes.Get("/:id/log.jsonl", t.With(t.export))
}

// With makes a handler for a route whose :id names a game.
func (t *Table[S]) With(handle func(*fiber.Ctx, *projections.Live[S]) error) fiber.Handler {
	return func(c *fiber.Ctx) error {
		game, err := t.Shelf.Find(c.Params("id"))
		if err != nil {
			return err
		}
		return handle(c, game)
	}
}

// Move carries out the move that a form makes, unless the form is malformed.
func (t *Table[S]) Move(c *fiber.Ctx, game *projections.Live[S], form *Form, move events.Move[S]) (commands.Receipt, error) {
	seen := form.Seen()
	if err := form.Err(); err != nil {
		return commands.Receipt{}, err
	}
	return commands.MoveOnce(c.UserContext(), t.Site.Desk, game, move, t.Site.Caller(c), seen, form.Press())
}

// Run carries out the command that a form makes, unless the form is malformed.
func (t *Table[S]) Run(c *fiber.Ctx, game *projections.Live[S], form *Form, command events.Command[S]) (commands.Receipt, error) {
	if err := form.Err(); err != nil {
		return commands.Receipt{}, err
	}
	return commands.Run(c.UserContext(), t.Site.Desk, game, command, t.Site.Caller(c))
}

// Start makes the game that a start form asks for, and sends the browser there.
// A refusal is returned, for the handler to show the form again.
func (t *Table[S]) Start(c *fiber.Ctx, form *Form, names []string, start commands.Naming[S]) error {
	game, err := t.Open(c, form, names, start)
	if err != nil {
		return err
	}
	return GoTo(c, views.Address(game.Subject(), ""))
}

// Open is Start without the answer, for a handler that has more to do.
func (t *Table[S]) Open(c *fiber.Ctx, form *Form, names []string, start commands.Naming[S]) (*projections.Live[S], error) {
	id := form.NewID()
	if err := form.Err(); err != nil {
		return nil, err
	}
	return commands.Start(c.UserContext(), t.Site.Desk, t.Shelf, id, names, start, t.Site.Caller(c))
}

// The dashboard looks at this many of a kind's games.
const (
	runningCards = 200
	endedCards   = 12
)

// Cards are this kind's games for the dashboard.
func (t *Table[S]) Cards(from events.Caller) views.Dashboard {
	return views.Dashboard{
		Running: t.cards(from, t.Shelf.RunningFor(from.Browser, runningCards)...),
		Ended:   t.cards(from, t.Shelf.Ended(endedCards)...),
	}
}

func (t *Table[S]) cards(from events.Caller, games ...*projections.Live[S]) []views.Card {
	var cards []views.Card
	for _, game := range games {
		cards = projections.Look(game, func(now projections.Snapshot[S]) []views.Card {
			card, listed := t.Card(now, from)
			if !listed {
				return cards
			}
			card.Game, card.Started, card.Changed = t.Game, now.Started, now.Chain.At
			card.Address = cmp.Or(card.Address, views.Address(now.Subject, ""))
			return append(cards, card)
		})
	}
	return cards
}

func (t *Table[S]) export(c *fiber.Ctx, game *projections.Live[S]) error {
	log, err := audit.Export(c.UserContext(), t.Site.Hall.Club, t.Shelf, game)
	if err != nil {
		return err
	}
	return Download(c, FileName(game.Subject(), "log.jsonl"), "application/jsonl; charset=utf-8", log)
}

// FileName names a download after its game, such as bowling-1a2b3c4d-log.jsonl.
func FileName(subject events.Subject, ending string) string {
	return fmt.Sprintf("%s-%.8s-%s", subject.Kind(), subject.ID(), ending)
}
