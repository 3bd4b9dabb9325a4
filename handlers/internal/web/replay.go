package web

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

// linesAround is how many records a replay lists on each side of the one shown.
const linesAround = 125

// replay shows a game as it stood after record ?at=N. A number past either end
// shows that end.
func (t *Table[S]) replay(c *fiber.Ctx, game *projections.Live[S]) error {
	last, err := t.Shelf.Public(game)
	if err != nil {
		return err
	}
	query := Query(c)
	form := FormOf(query)
	replay := views.Replay{
		Address: views.Address(game.Subject(), ""), Query: query,
		At: min(max(form.Int("at", 1), 1), last), Last: last,
	}
	query.Del("at")
	until := min(replay.At+linesAround, last)
	err = t.Shelf.Replay(c.UserContext(), game, until, func(past projections.Snapshot[S], r events.Record) error {
		if r.N >= replay.At-linesAround {
			line := t.Tell(past, r)
			line.N, line.At = r.N, r.At
			replay.Lines = append(replay.Lines, line)
		}
		if r.N != replay.At {
			return nil
		}
		still, err := Drawn(t.Still(past, form))
		replay.Still, replay.Fingerprint = templ.Raw(still), past.Chain.Fingerprint()
		return err
	})
	if form.Fail(err); form.Err() != nil {
		return form.Err()
	}
	if Partial(c) {
		return Fragment(c, views.ReplayStep(replay))
	}
	return t.Site.Page(c, views.Page{Title: "Replay", Game: t.Game, Body: views.ReplayPage(replay)})
}
