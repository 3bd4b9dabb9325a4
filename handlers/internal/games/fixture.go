package games

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
)

func fixtureOf[S events.Game](game *projections.Live[S]) *events.Fixture {
	return projections.Look(game, func(now projections.Snapshot[S]) *events.Fixture { return events.FixtureOf(now.State) })
}

// tournamentOf is nil without a fixture.
func (r *Routes[S]) tournamentOf(fixture *events.Fixture) (t *projections.Live[*tournament.Tournament]) {
	if fixture != nil {
		t, _ = r.Site.Hall.Tournaments.Find(fixture.Tournament)
	}
	return t
}

// bracketSources are what bracketNews is drawn from. A game that is being played is not drawn again for every move of the others.
func (r *Routes[S]) bracketSources(game *projections.Live[S]) []projections.Source {
	switch t := r.tournamentOf(fixtureOf(game)); {
	case t == nil:
		return nil
	case projections.Look(game, func(now projections.Snapshot[S]) bool { return now.State.Running() }):
		return []projections.Source{t}
	default:
		return []projections.Source{t, r.Site.Hall.Tournaments.Played(t.Subject())}
	}
}

// bracketNews heads a tournament's game where its own page would mislead. Otherwise it is nil.
func (r *Routes[S]) bracketNews(game projections.Snapshot[S]) templ.Component {
	fixture := events.FixtureOf(game.State)
	t := r.tournamentOf(fixture)
	if t == nil {
		return nil
	}
	b := r.Site.Hall.Tournaments.Bracket(projections.Copy(t))
	if b.Overrules(game.Subject.ID()) {
		return views.BracketNews(fixture, "This game no longer decides its match.")
	}
	m, err := b.Match(fixture.Match)
	if err != nil || m.Over() || game.State.Running() {
		return nil
	}
	switch next, playing := m.Current(); {
	case playing && next.ID != game.Subject.ID():
		return views.BracketNews(fixture, "The next game of this match has begun.")
	case m.Wins != [2]int{}:
		return views.BracketNews(fixture, fmt.Sprintf("The match goes on. It is the best of %d, and stands at %d to %d.", b.BestOf, max(m.Wins[0], m.Wins[1]), min(m.Wins[0], m.Wins[1])))
	}
	return views.BracketNews(fixture, "The match needs a winner, so there is another game to play.")
}
