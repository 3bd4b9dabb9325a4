package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/web"
	view "github.com/scorehall/scorehall/views/bowling"
)

var errFrameChanged = events.Refuse(events.Stale, "Not saved: someone changed this frame while you were correcting it. Check what the sheet says now, and preview again.")

// newCorrection opens the form on one frame, or on the frames of a correction to revert.
func (a *alley) newCorrection(c *fiber.Ctx, game live) error {
	query := web.FormOf(web.Query(c))
	spot := bowling.Spot{Entry: query.Int("bowler", 1), Game: query.Int("game", 1), Frame: query.Int("frame", 1)}
	reverts := query.Int("reverts", 0)
	return a.panel(c, game, "Correct the sheet", func(now snapshot, from events.Caller) (templ.Component, error) {
		_, err := now.State.Judge(from)
		query.Fail(err)
		draft := view.Draft{Seen: now.Chain.N}
		if reverts != 0 {
			draft.Correct, err = now.State.Reversal(reverts)
		} else {
			draft.Correct, err = now.State.Unchanged(spot)
		}
		query.Fail(err)
		return a.read(now).CorrectionForm(draft), query.Err()
	})
}

func (a *alley) redraft(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	return a.showDraft(c, game, readDraft(form), form.Err())
}

func (a *alley) preview(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	draft := readDraft(form)
	if err := form.Err(); err != nil {
		return a.showDraft(c, game, draft, err)
	}
	refusal := a.panel(c, game, "Check the correction", func(now snapshot, from events.Caller) (templ.Component, error) {
		decision, err := draft.Decide(now.State, from)
		if overtaken(now, draft) {
			err = errFrameChanged
		}
		if err != nil {
			return nil, err
		}
		draft.Seen = now.Chain.N
		return a.read(now).CorrectionPreview(draft, now.State.Preview(decision)), nil
	})
	if refusal != nil {
		return a.showDraft(c, game, draft, refusal)
	}
	return nil
}

func (a *alley) correct(c *fiber.Ctx, game live) error {
	form := web.ReadForm(c)
	draft := readDraft(form)
	receipt, err := a.Move(c, game, form, draft.Correct)
	if err != nil {
		return a.showDraft(c, game, draft, err)
	}
	return a.lane.Answer(c, game, receipt, nil)
}

// showDraft shows the form again with what was typed, and any refusal. If
// someone else has changed one of its frames, it shows their change.
func (a *alley) showDraft(c *fiber.Ctx, game live, draft view.Draft, refusal error) error {
	return a.panel(c, game, "Correct the sheet", func(now snapshot, from events.Caller) (_ templ.Component, err error) {
		if _, err := now.State.Judge(from); err != nil {
			return nil, err
		}
		if overtaken(now, draft) {
			draft.Since, refusal = draft.Seen, errFrameChanged
		}
		if refusal != nil {
			draft.Problem, err = web.Refused(c, refusal)
		}
		draft.Seen = now.Chain.N
		return a.read(now).CorrectionForm(draft), err
	})
}

func overtaken(now snapshot, draft view.Draft) bool {
	return draft.Seen != commands.Unseen && draft.Overtaken(now.State, draft.Seen) != 0
}

// readDraft reads a correction: one balls field for each frame, with its
// bowler, game and frame. Where one of those is given once, it is for them all.
func readDraft(form *web.Form) view.Draft {
	draft := view.Draft{Seen: form.Seen()}
	draft.Reason, draft.Reverts = form.Text("reason"), form.Int("reverts", 0)
	marks, was := form.Texts("balls"), form.Texts("was")
	if len(marks) == 0 {
		form.Fail(events.Invalidf("Give the frame's balls, such as 7/.").In("balls"))
	}
	column := func(name string, fallback ...int) func(row int) int {
		numbers := form.Ints(name)
		if len(numbers) == 0 {
			numbers = fallback
		}
		if len(numbers) != 1 && len(numbers) != len(marks) {
			form.Fail(events.Invalidf("Give a %s for each frame that is corrected.", name).In(name))
			numbers = []int{0}
		}
		return func(row int) int { return numbers[row%len(numbers)] }
	}
	bowlers, games, frames := column("bowler"), column("game", 1), column("frame")
	for i, text := range marks {
		if i < len(was) && text == was[i] {
			continue
		}
		draft.Edits = append(draft.Edits, bowling.Edit{Spot: bowling.Spot{Entry: bowlers(i), Game: games(i), Frame: frames(i)}, Marks: text})
	}
	return draft
}
