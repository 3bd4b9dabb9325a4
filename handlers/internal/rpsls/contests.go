package rpsls

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/internal/games"
	view "github.com/scorehall/scorehall/views/rpsls"
)

// usualFirstTo is long enough not to be one lucky throw.
const usualFirstTo = 3

func (h *handler) Contests() games.Contests {
	return games.Fixtures[state, rpsls.FixtureTerms]{
		Routes: h.Routes, Fields: view.FixtureFields, Abandon: rpsls.Close{},
		Read: func(form *forms.Form) rpsls.FixtureTerms {
			terms := rpsls.FixtureTerms{FirstTo: form.Int("first_to", usualFirstTo)}
			form.Fail(terms.Check())
			return terms
		},
		Start: func(fixture events.Fixture, terms rpsls.FixtureTerms) events.Command[state] {
			return rpsls.StartFixture{Fixture: fixture, Terms: terms}
		},
	}
}
