package memory

import (
	"cmp"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	view "github.com/scorehall/scorehall/views/memory"
)

func (h *handler) Contests() games.Contests {
	return games.Fixtures[state, memory.Terms]{
		Routes: h.Routes, Fields: view.FixtureFields, Abandon: memory.Abandon{},
		Read: func(form *forms.Form) memory.Terms {
			terms := readTerms(form, memory.Turns)
			form.Fail(terms.CheckForTwo())
			return terms
		},
		Start: func(fixture events.Fixture, terms memory.Terms) events.Command[state] {
			return memory.StartFixture{Fixture: fixture, Terms: terms, Decks: deal(terms)}
		},
	}
}

// readTerms takes the usual ones for whatever a form leaves out.
func readTerms(form *forms.Form, mode memory.Mode) memory.Terms {
	usual := memory.Usual()
	return memory.Terms{Mode: cmp.Or(memory.Mode(form.Text("mode")), mode), Pairs: form.Int("pairs", usual.Pairs), DelayMS: form.Int("delay", usual.DelayMS)}
}
