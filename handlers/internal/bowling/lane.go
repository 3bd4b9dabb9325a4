package bowling

import (
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (a *alley) laneScreen() *web.Screen[state, view.Seat] {
	return &web.Screen[state, view.Seat]{
		Table:    a.Table,
		Audience: seatOf,
		Draw: func(game snapshot, seat view.Seat, _ time.Time) views.View {
			return a.read(game).Lane(seat, uuid.NewString())
		},
		Page: func(game snapshot, _ view.Seat, live templ.Component) views.Page { return a.read(game).LanePage(live) },
	}
}

func seatOf(c state, from events.Caller, query *web.Form) (view.Seat, error) {
	lane, err := c.Lane(query.Int("lane", 0))
	if err != nil {
		return view.Seat{}, err
	}
	_, notScorer := c.Scorer(lane, from)
	_, notJudge := c.Judge(from)
	return view.Seat{Lane: lane.Number, Scorer: notScorer == nil, Judge: notJudge == nil}, nil
}

func (a *alley) roll(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	roll := bowling.Roll{Entry: bowler(form), Lane: form.Int("lane", 0), Ball: form.Text("ball"), Split: form.Ticked("split")}
	// The deck is sent with no pins when all fell.
	if form.Has("left") || form.Ticked("deck") {
		left, err := bowling.LeaveOf(form.Ints("left")...)
		form.Fail(err)
		roll.Left = &left
	}
	return a.lane.Move(c, game, form, roll)
}

// bowler is the entry that a form names, or 0 if it names none.
func bowler(form *web.Form) int {
	entry := form.Int("bowler", -1)
	if entry == 0 {
		form.Fail(events.Invalidf("There is no bowler 0. They are numbered from 1.").In("bowler"))
	}
	return max(entry, 0)
}

func (a *alley) undo(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	return a.lane.Move(c, game, form, bowling.Undo{Lane: form.Int("lane", 0)})
}

func (a *alley) callUp(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	return a.lane.Move(c, game, form, bowling.CallUp{Entry: bowler(form)})
}

func (a *alley) confirmAbandon(c *fiber.Ctx, game live) error {
	return a.panel(c, game, "Abandon this game?", func(now snapshot, from events.Caller) (templ.Component, error) {
		_, err := bowling.Abandon{}.Decide(now.State, from)
		return view.ConfirmAbandon(views.Address(now.Subject, "")), err
	})
}

func (a *alley) abandon(c *fiber.Ctx, game live) error {
	return a.lane.Run(c, game, web.ReadForm(c), bowling.Abandon{})
}
