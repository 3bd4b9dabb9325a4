package bowling

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/web"
	view "github.com/scorehall/scorehall/views/bowling"
)

const correctionTitle = "Correct the sheet"

var errDealtAgain = events.Refuse(events.Stale, "Not saved: this game changed while you were correcting it, so its balls have been put into frames again. Check them, and preview again.")

var errFrameChanged = events.Refuse(events.Stale, "Not saved: someone changed this frame while you were correcting it. Check what the sheet says now, and preview again.")

func (h *handler) mountCorrections(routes fiber.Router) {
	routes.Get("/:id/corrections/new", h.show(newCorrection))
	routes.Post("/:id/corrections/draft", h.With(func(c *fiber.Ctx, game live) error {
		form := forms.Read(c)
		return h.showDraft(c, game, readDraft(form), form.Err())
	}))
	routes.Post("/:id/corrections/preview", h.With(func(c *fiber.Ctx, game live) error {
		form := forms.Read(c)
		return h.preview(c, game, readDraft(form), form.Err())
	}))
	routes.Post("/:id/corrections", h.With(h.correct))
}

// newCorrection opens the form on one frame, or on what a correction to revert had changed.
func newCorrection(p view.Panel, from events.Caller, query *forms.Form) (string, templ.Component, error) {
	_, err := p.Judge(from)
	query.Fail(err)
	draft := view.Draft{Seen: p.Chain.N}
	if reverts := query.Int("reverts", 0); reverts != 0 {
		draft.Correct, err = p.Reversal(reverts)
	} else {
		draft.Correct, err = p.Unchanged(spotOf(query))
	}
	query.Fail(err)
	draft.Call = query.Int("call", 0)
	return correctionTitle, view.CorrectionForm(view.Correcting{Reading: p.Reading, Draft: draft}), query.Err()
}

// preview shows what a draft would do, or else the form with why it can't be done.
func (h *handler) preview(c *fiber.Ctx, game live, draft view.Draft, refusal error) error {
	if refusal == nil {
		refusal = h.draw(c, game, forms.Read(c), func(p view.Panel, from events.Caller, form *forms.Form) (string, templ.Component, error) {
			decision, err := bowling.AmendFinal{Change: draft.Correct}.Decide(p.Competition, from)
			if overtaken(p.Reading, draft) {
				err = errFrameChanged
			}
			if err != nil {
				return "", nil, err
			}
			draft.Seen = p.Chain.N
			correcting := view.Correcting{Reading: p.Reading, Draft: draft, Preview: p.Preview(decision), InLeague: h.leagueEffect(p.Reading, decision, from, form)}
			return "Check the correction", view.CorrectionPreview(correcting), nil
		}, nil)
	}
	if refusal != nil {
		return h.showDraft(c, game, draft, refusal)
	}
	return nil
}

func (h *handler) correct(c *fiber.Ctx, game live) error {
	form := forms.Read(c)
	draft := readDraft(form)
	// Final results are amended only by a form that was previewed as doing so.
	move := events.Move[state](draft.Correct)
	if form.Ticked("amend") {
		move = bowling.AmendFinal{Change: draft.Correct}
	}
	form.Fail(h.keepHandicaps(c, game, form, move))
	receipt, err := h.Move(c, game, form, move)
	switch {
	case err != nil:
		return h.showDraft(c, game, draft, err)
	case web.InDialog(c):
		return web.Done(c, "")
	default:
		return h.lane.Answer(c, game, receipt, nil)
	}
}

// showDraft shows the form again with what was typed, and any refusal. If
// someone else has changed one of its frames, it shows their change.
func (h *handler) showDraft(c *fiber.Ctx, game live, draft view.Draft, refusal error) error {
	return h.draw(c, game, forms.Read(c), func(p view.Panel, from events.Caller, _ *forms.Form) (_ string, _ templ.Component, err error) {
		if _, err := p.Judge(from); err != nil {
			return "", nil, err
		}
		if overtaken(p.Reading, draft) {
			draft.Since, refusal = draft.Seen, errFrameChanged
			if recipe, ok := readRecipe(draft.Recipe); ok {
				// If the ball is no longer there to mend, this leaves no edits, which is right too.
				again, _ := recipe.draft(p.Competition)
				draft.Edits, refusal = again.Edits, errDealtAgain
			}
		}
		if refusal != nil {
			draft.Problem, err = web.Refused(c, refusal)
		}
		draft.Seen = p.Chain.N
		return correctionTitle, view.CorrectionForm(view.Correcting{Reading: p.Reading, Draft: draft}), err
	}, nil)
}

func overtaken(r view.Reading, draft view.Draft) bool {
	return draft.Seen != commands.Unseen && draft.Overtaken(r.Competition, draft.Seen) != 0
}
