package games

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// linesAround is how many records a replay lists on each side of the one shown.
const linesAround = 125

// replay shows a game as it stood after record ?at=N, or with ?time= as well at
// that time of day. A number past either end shows that end.
func (r *Routes[S]) replay(c *fiber.Ctx, game *projections.Live[S]) error {
	form := forms.Of(forms.Query(c))
	at := form.Int("at", 1)
	clock, byClock := readClock(form)
	replay := views.Replay{Address: address.Game(game.Subject()), Query: forms.Query(c), Playing: form.Ticked("play")}
	for _, name := range []string{"at", "time", "offset", "play"} {
		replay.Query.Del(name)
	}
	var rewind func(context.Context) (projections.Snapshot[S], error)
	err := r.journals.Read(c.UserContext(), game, func(j *audit.Journal[S]) error {
		if at = min(max(at, 1), j.Last()); byClock {
			at = j.AtClock(clock, at)
		}
		replay.At, replay.Last, replay.Fingerprint = at, j.Last(), j.Fingerprint(at)
		replay.Lines, replay.Lead = j.Lines(at-linesAround, at+linesAround), j.Lead()
		corrections := j.Find(audit.Corrections())
		before, _ := slices.BinarySearch(corrections, at)
		replay.Earlier, replay.Later, replay.Corrected = corrections[:before].Last(), corrections.After(at), len(corrections) > 0
		rewind = j.Rewind(at)
		return form.Err()
	})
	if err != nil {
		return err
	}
	past, err := rewind(c.UserContext())
	if err != nil {
		return err
	}
	if replay.Still = r.Still(past, form); form.Err() != nil {
		return form.Err()
	}
	if web.Partial(c) {
		return web.Fragment(c, views.ReplayStep(replay))
	}
	return r.Site.Page(c, views.Page{Title: "Replay", Game: r.Game, Body: views.ReplayPage(replay)})
}

// readClock reads a time of day, in the zone that is offset minutes east of
// UTC, or else in the server's, in which a page without JavaScript shows times.
func readClock(form *forms.Form) (_ time.Time, given bool) {
	text := strings.TrimSpace(form.Text("time"))
	if text == "" {
		return time.Time{}, false
	}
	const day = 24 * 60
	zone := time.Local
	if offset := form.Text("offset"); offset != "" {
		minutes, err := strconv.Atoi(offset)
		if err != nil || minutes <= -day || minutes >= day {
			form.Fail(events.Invalidf("The offset is in minutes east of UTC, and %.20q is not.", offset).In("offset"))
		}
		zone = time.FixedZone("", minutes*60)
	}
	withSeconds, errSeconds := time.ParseInLocation(time.TimeOnly, text, zone)
	without, err := time.ParseInLocation("15:04", text, zone)
	if err != nil && errSeconds != nil {
		form.Fail(events.Invalidf("Give the time of day on a 24-hour clock, such as 19:45. %.20q is not one.", text).In("time"))
	}
	return cmp.Or(withSeconds, without), form.Err() == nil
}
