package memory_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
	"github.com/scorehall/scorehall/events/memory"
)

func racingForACup(t *testing.T) table {
	t.Helper()
	g, plain := table{rehearse.New(t, memory.New), t}, startOf(memory.Race, inOrder)
	start := memory.StartFixture{Fixture: rehearse.Fixture(), Terms: plain.Terms, Decks: plain.Decks}
	g.Refused(watcher, start, events.NotAllowed, "does not hold that seat")
	g.Do(ben, start)
	return g
}

func TestOnlyTheHostAbandonsATournamentsGameAndItHasNoRematch(t *testing.T) {
	g := racingForACup(t)
	g.Refused(ana, memory.Leave{}, events.NotAllowed, "only its host")
	g.Do(events.Caller{Browser: "host"}, memory.Leave{})
	want(t, "abandoned", g.State.Abandoned, true)
	g.Refused(ana, memory.CallRematch{Game: uuid.Nil.String()}, events.NotAllowed, "the bracket says who plays next")
}

func TestATournamentsRaceHasTimesAsItsScoresAndCanBeConceded(t *testing.T) {
	g := racingForACup(t)
	g.press(ana, 1, 2, 3)
	g.clear(ben, 20*time.Second)
	_, scores := g.State.Contested()
	want(t, "the scores", scores, [2]events.Score{{Points: 1}, {Points: 5, TimeMS: 20_000}})
	g.wait(time.Second)
	g.Do(ana, memory.Leave{})
	want(t, "the winner", g.Outcome.Placings()[0].Entry, 2)
}
