package bowling

import (
	"cmp"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	view "github.com/scorehall/scorehall/views/bowling"
)

func (h *handler) mountCalls(routes fiber.Router) {
	routes.Get("/:id/calls/new", h.show(callPanel))
	routes.Post("/:id/calls", h.submit(callPanel, h.running(func(form *forms.Form) command {
		return bowling.CallJudge{Spot: spotOf(form), Note: form.Text("note")}
	}), func(r view.Reading, form *forms.Form) string {
		return r.LaneAddress(r.Entries[spotOf(form).Entry-1].Lane)
	}))

	routes.Get("/:id/answers/new", h.show(answerPanel))
	routes.Post("/:id/answers", h.submit(answerPanel, h.running(func(form *forms.Form) command {
		return bowling.Answer{Call: form.Int("call", 0), Text: form.Text("answer")}
	}), toDesk))
}

func callPanel(p view.Panel, from events.Caller, form *forms.Form) (string, templ.Component, error) {
	entry, err := p.Entry(spotOf(form).Entry)
	if err != nil {
		return "", nil, err
	}
	lane := p.Lanes[entry.Lane-1]
	_, err = p.Scorer(lane, from)
	return "Call a judge", view.CallForm(view.CallPanel{Panel: p, Lane: lane}), err
}

func answerPanel(p view.Panel, from events.Caller, form *forms.Form) (string, templ.Component, error) {
	_, notJudge := p.Judge(from)
	call, err := p.Call(form.Int("call", 0))
	return "Answer the call", view.AnswerForm(view.AnswerPanel{Panel: p, Call: call}), cmp.Or(notJudge, err)
}
