package memory

import (
	"errors"
	"time"

	"github.com/scorehall/scorehall/events"
)

// CheckForTwo refuses terms that a tournament's match can't have.
func (t Terms) CheckForTwo() error {
	if t.Mode == Solo {
		return events.Invalidf("A tournament's match is a race, or a game of turns.").In("mode")
	}
	return t.Check()
}

// StartFixture deals a tournament's match. The site sends it only for a game that the tournament has named.
type StartFixture struct {
	Fixture events.Fixture `json:"fixture"`
	Terms   Terms          `json:"terms"`
	Decks   []Deck         `json:"decks"`
}

// Decide lets the host or either side start it.
func (cmd StartFixture) Decide(g *Game, from events.Caller) (events.Decision, error) {
	if len(g.Boards) > 0 {
		return events.Decision{}, events.Invalidf("This game has already started.")
	}
	by, err := cmd.Fixture.Starter(from)
	if err == nil {
		err = cmd.Terms.CheckForTwo()
	}
	if err == nil {
		err = cmd.Terms.checkDecks(cmd.Decks)
	}
	return events.Decision{Event: fixtureStarted(cmd), By: by}, err
}

// fixtureStarted is the first record of a tournament's match. It holds the decks, as started does.
type fixtureStarted StartFixture

func (fixtureStarted) Type() string { return "memory.fixture-started" }

func (e fixtureStarted) command() command { return StartFixture(e) }

func (e fixtureStarted) apply(g *Game, r events.Record) error {
	if !e.Fixture.Whole() {
		return errors.New("its fixture lacks a side")
	}
	g.Fixture = &e.Fixture
	err := started{Terms: e.Terms, Seats: e.Fixture.Seats(), Decks: e.Decks}.apply(g, r)
	g.people = append(g.people, r.By.Organisers()...)
	return err
}

// Contested has the pairs found as the scores, and in a race the time of a board that is cleared.
func (g *Game) Contested() (_ *events.Fixture, scores [2]events.Score) {
	for i := 0; g.Fixture != nil && i < len(scores); i++ {
		b := g.BoardOf(i + 1)
		if scores[i].Points = b.Pairs(i + 1); g.Mode == Race && b.Cleared() {
			scores[i].TimeMS = int(b.Time(time.Time{}).Milliseconds())
		}
	}
	return g.Fixture, scores
}
