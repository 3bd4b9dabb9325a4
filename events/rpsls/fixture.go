package rpsls

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

// FixtureTerms are what a tournament's matches are played under.
type FixtureTerms struct {
	FirstTo int `json:"first_to"`
}

// Check refuses a match that has no end.
func (t FixtureTerms) Check() error {
	if t.FirstTo < 1 || t.FirstTo > maxFirstTo {
		return events.Invalidf("A tournament's match is played to a number of wins, from 1 to %d.", maxFirstTo).In("first_to")
	}
	return nil
}

// StartFixture opens a tournament's match. The site sends it only for a game that the tournament has named.
type StartFixture struct {
	Fixture events.Fixture `json:"fixture"`
	Terms   FixtureTerms   `json:"terms"`
}

// Decide lets the host or either side start it.
func (cmd StartFixture) Decide(m *Match, from events.Caller) (events.Decision, error) {
	if len(m.Seats) > 0 {
		return events.Decision{}, events.Invalidf("This match has already started.")
	}
	by, err := cmd.Fixture.Starter(from)
	if err == nil {
		err = cmd.Terms.Check()
	}
	return events.Decision{Event: FixtureStarted(cmd), By: by}, err
}

// FixtureStarted is the first record of a tournament's match.
type FixtureStarted StartFixture

// Type is the stored name.
func (FixtureStarted) Type() string { return "rpsls.fixture-started" }

func (e FixtureStarted) command() command { return StartFixture(e) }

func (e FixtureStarted) apply(m *Match, r events.Record) error {
	if !e.Fixture.Whole() {
		return errors.New("its fixture lacks a side")
	}
	m.Fixture = &e.Fixture
	err := Started{Terms: Terms{Opponent: Person, FirstTo: e.Terms.FirstTo}, Seats: e.Fixture.Seats()}.apply(m, r)
	m.people = append(m.people, r.By.Organisers()...)
	return err
}

// Contested has the rounds won as the scores, so nothing in it moves with a secret throw.
func (m *Match) Contested() (*events.Fixture, [2]events.Score) {
	return m.Fixture, [2]events.Score{{Points: m.tallies[0].Wins}, {Points: m.tallies[1].Wins}}
}
