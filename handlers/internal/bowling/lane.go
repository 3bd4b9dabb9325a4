package bowling

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) mountLane(routes fiber.Router) {
	h.lane.Mount(routes)
	routes.Post("/:id/rolls", h.With(h.roll))
	routes.Post("/:id/undos", h.With(h.undo))
	routes.Post("/:id/turns", h.With(h.callUp))
}

func (h *handler) lanePage() *games.LivePage[state, view.Viewer] {
	return &games.LivePage[state, view.Viewer]{
		Routes:   h.Routes,
		Audience: viewerOf,
		Also:     h.otherSources,
		Draw: func(game snapshot, viewer view.Viewer, _ time.Time) views.View {
			r := h.read(game)
			if viewer.Lane == 0 {
				r.LedTo = h.finalsOf(game.Subject)
				return paced(view.Overview(view.Scene{Reading: r, Seat: viewer}))
			}
			r.League = h.laneInLeague(game.State, viewer)
			return view.Lane(view.Scene{Reading: r, Seat: viewer})
		},
		Page: func(game snapshot, viewer view.Viewer, live templ.Component) views.Page {
			return view.Page(view.Scene{Reading: h.read(game), Seat: viewer, Live: live})
		},
	}
}

// otherSources are a night's league, or the tournaments that a competition's standings may lead to.
func (h *handler) otherSources(game live) []projections.Source {
	if projections.Look(game, func(now snapshot) bool { return now.State.CanHaveFinals() }) {
		return []projections.Source{h.Site.Hall.Tournaments.Changes()}
	}
	return h.leagueSources(game)
}

// paced keeps a view of a whole competition from being drawn for every ball of a hundred lanes.
func paced(v views.View) views.View {
	v.Pace = 250 * time.Millisecond
	return v
}

// viewerOf places a viewer. A competition's page is its standings unless the query chooses a lane,
// or it is a tournament's match on one sheet.
func viewerOf(c state, from events.Caller, query *forms.Form) (view.Viewer, error) {
	_, notJudge := c.Judge(from)
	viewer := view.Viewer{Lane: query.Int("lane", 0), Game: query.Int("game", 0), Judge: notJudge == nil, Amends: c.Amendable(from)}
	if viewer.Lane == 0 && c.Official && (c.Fixture == nil || len(c.Lanes) > 1) {
		viewer = view.Viewer{Own: c.ScoredBy(from.Browser), Judge: viewer.Judge, Amends: viewer.Amends, Search: events.Tidy(query.Text("q"))}
		if !viewer.Judge {
			viewer.Ended = c.EndedRight(from, 0)
		}
		return viewer, nil
	}
	lane, err := c.Lane(viewer.Lane)
	if err != nil {
		return viewer, err
	}
	if viewer.Game > c.Games {
		return viewer, events.Refuse(events.NotFound, "There is no game %d.", viewer.Game)
	}
	viewer.Lane = lane.Number
	if _, err := c.Scorer(lane, from); err == nil {
		viewer.Own = lane.Number
	} else {
		viewer.Ended = c.EndedRight(from, lane.Number)
	}
	return viewer, nil
}

func (h *handler) still(past snapshot, query *forms.Form) templ.Component {
	viewer, err := viewerOf(past.State, events.Caller{}, query)
	if err != nil && past.State.Official {
		// That lane may have been added only later.
		viewer, err = view.Viewer{}, nil
	}
	if query.Fail(err); err != nil {
		return templ.NopComponent
	}
	return view.Still(view.Scene{Reading: h.read(past), Seat: viewer})
}

func (h *handler) roll(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	roll := bowling.Roll{Entry: bowler(form), Lane: form.Int("lane", 0), Ball: form.Text("ball"), Split: form.Ticked("split")}
	// The deck is sent with no pins when all fell.
	if form.Has("left") || form.Ticked("deck") {
		left, err := bowling.LeaveOf(form.Ints("left")...)
		form.Fail(err)
		roll.Left = &left
	}
	return h.lane.Move(c, game, form, roll)
}

// bowler is the entry that a form names, or 0 if it names none.
func bowler(form *forms.Form) int {
	entry := form.Int("bowler", -1)
	if entry == 0 {
		form.Fail(events.Invalidf("There is no bowler 0. They are numbered from 1.").In("bowler"))
	}
	return max(entry, 0)
}

func spotOf(form *forms.Form) bowling.Spot {
	return bowling.Spot{Entry: form.Int("bowler", 1), Game: form.Int("game", 1), Frame: form.Int("frame", 1)}
}

// undo takes back the lane's last ball, or with the field of, the ball of that
// press. A page that has had no answer can't know whether there is one.
func (h *handler) undo(c *fiber.Ctx, game live) error {
	form, from := forms.Read(c), h.Site.Caller(c)
	undo := bowling.Undo{Lane: form.Int("lane", 0)}
	if form.Text("of") == "" {
		return h.lane.Move(c, game, form, undo)
	}
	seen, ball := form.Seen(), commands.Pressed(h.Site.Commands, game, from, commands.Press(form.Text("of")))
	if ball == 0 || form.Err() != nil {
		return h.lane.Answer(c, game, commands.Receipt{N: max(seen, 0)}, form.Err())
	}
	receipt, err := commands.MoveOnce(c.UserContext(), h.Site.Commands, game, undo, from, ball, form.Press())
	return h.lane.Answer(c, game, receipt, err)
}

func (h *handler) callUp(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	return h.lane.Move(c, game, form, bowling.CallUp{Entry: bowler(form)})
}
