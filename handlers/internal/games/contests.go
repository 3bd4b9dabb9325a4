package games

import (
	"context"
	"encoding/json"

	"github.com/a-h/templ"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

// Contests are all that a tournament asks of one kind of game. Terms are as the tournament stores them.
type Contests interface {
	Presentation() views.Game
	Accounts() audit.Game
	// ReadTerms fails the form to refuse them. With an empty form they are the usual ones.
	ReadTerms(form *forms.Form) json.RawMessage
	TermsFields(typed views.Typed, terms json.RawMessage) templ.Component
	// StartGame does nothing if there is a game of that id. It reports whether the game there is the tournament's.
	StartGame(ctx context.Context, game tournament.Game, from events.Caller) (adopted bool, err error)
	AbandonGame(ctx context.Context, id string, from events.Caller) error
	Extract(ctx context.Context, id string) (audit.Extract, error)
}

// Rated are the Contests of a game that has official figures, handicaps and qualifying.
type Rated interface {
	Contests
	// Rater returns what gives an entrant's members their averages and handicaps.
	Rater(terms json.RawMessage) func(events.Member) (events.Member, error)
	Qualifying(id string, top int) (Qualifying, error)
}

// Qualifying is a game whose standings give a tournament its entrants.
type Qualifying struct {
	tournament.Qualifier
	Name string
	// Sides are all who could go through, the best first. Unsettled is why the top so many can't yet.
	Sides     []events.Side
	Unsettled error
}

// Fixtures make Contests of a game whose terms are a T.
type Fixtures[S events.Game, T any] struct {
	Routes *Routes[S]
	Read   func(form *forms.Form) T
	Fields func(typed views.Typed, terms T) templ.Component
	// Start is the command for a game's first record, and Abandon the one by which the host ends it.
	Start   func(fixture events.Fixture, terms T) events.Command[S]
	Abandon events.Command[S]
}

// Presentation is how the game presents itself.
func (f Fixtures[S, T]) Presentation() views.Game { return f.Routes.Game }

// Accounts puts the game's records and terms in words.
func (f Fixtures[S, T]) Accounts() audit.Game { return f.Routes.Account }

// ReadTerms is Read, for storing.
func (f Fixtures[S, T]) ReadTerms(form *forms.Form) json.RawMessage {
	stored, err := json.Marshal(f.Read(form))
	form.Fail(err)
	return stored
}

// Terms reads back what ReadTerms wrote. Anything else gives zero terms, which no game starts under.
func (Fixtures[S, T]) Terms(stored json.RawMessage) (terms T) {
	_ = json.Unmarshal(stored, &terms)
	return terms
}

// TermsFields is Fields, for stored terms.
func (f Fixtures[S, T]) TermsFields(typed views.Typed, terms json.RawMessage) templ.Component {
	return f.Fields(typed, f.Terms(terms))
}

// StartGame makes the game that a tournament has named.
func (f Fixtures[S, T]) StartGame(ctx context.Context, game tournament.Game, from events.Caller) (adopted bool, err error) {
	id, err := uuid.Parse(game.ID)
	if err != nil {
		return false, err
	}
	start := f.Start(*game.Fixture, f.Terms(game.Terms))
	started, err := commands.Start(ctx, f.Routes.Site.Commands, f.Routes.Shelf, id, nil, func([]events.Person) events.Command[S] { return start }, from)
	if err != nil {
		return false, err
	}
	fixture := fixtureOf(started)
	return fixture != nil && fixture.Tournament == game.Fixture.Tournament, nil
}

// AbandonGame ends a game early.
func (f Fixtures[S, T]) AbandonGame(ctx context.Context, id string, from events.Caller) error {
	game, err := f.Routes.Shelf.Find(id)
	if err == nil {
		_, err = commands.Run(ctx, f.Routes.Site.Commands, game, f.Abandon, from)
	}
	return err
}

// Extract is a game's public log.
func (f Fixtures[S, T]) Extract(ctx context.Context, id string) (audit.Extract, error) {
	game, err := f.Routes.Shelf.Find(id)
	if err != nil {
		return audit.Extract{}, err
	}
	return audit.ExtractOf(ctx, f.Routes.Site.Hall.Club, f.Routes.Shelf, game)
}
