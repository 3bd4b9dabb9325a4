package rpsls

import (
	"testing"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
)

func TestOnlyTheHostEndsATournamentsMatchAndItHasNoRematch(t *testing.T) {
	m, start := match{rehearse.New(t, New), t}, StartFixture{Fixture: rehearse.Fixture(), Terms: FixtureTerms{FirstTo: 2}}
	m.Refused(stranger, start, events.NotAllowed, "does not hold that seat")
	m.Refused(ben, StartFixture{Fixture: start.Fixture}, events.Invalid, "a number of wins")
	m.Do(ben, start)
	m.Do(ana, Play{Throw: Rock})
	m.Do(ben, Play{Throw: Paper})
	m.Do(ana, Play{Throw: Spock})
	_, scores := m.State.Contested()
	want(t, "the scores", scores, [2]events.Score{{Points: 0}, {Points: 1}})

	for _, end := range []command{Stop{}, Close{}, Close{Seat: 1}} {
		m.Refused(ana, end, events.NotAllowed, "only its host")
	}
	m.Do(events.Caller{Browser: "host"}, Close{})
	want(t, "abandoned", m.State.Abandoned(), true)
	m.Refused(ana, CallRematch{Match: uuid.Nil.String()}, events.NotAllowed, "the bracket says who plays next")
}
