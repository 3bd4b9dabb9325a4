package address

import "github.com/scorehall/scorehall/events"

// Where tournaments are listed and started.
const (
	Tournaments   = "/tournaments"
	NewTournament = "/tournaments/new"
)

// A tournament's pages and forms. It also has Match, Screen, Share, Abandon, Withdrawals, Reinstatements, MatchesCSV, ResultsCSV, Audit and Log.
const (
	ChangeSetUp GamePath = "/set-up"
	Begin       GamePath = "/begin"
	Entrants    GamePath = "/entrants"
	Releases    GamePath = "/releases"
	Ready       GamePath = "/ready"
	Starts      GamePath = "/starts"
	Decisions   GamePath = "/decisions"
	TakeBacks   GamePath = "/take-backs"
	Endings     GamePath = "/endings"
	Restarts    GamePath = "/restarts"
)

// Bracket is the page of the tournament that a game is played for.
func Bracket(fixture *events.Fixture) string { return Tournaments + "/" + fixture.Tournament }

// MatchPanel has one of a tournament's matches, with its games and the host's tools.
func MatchPanel(tournament events.Subject, match int) string {
	return With(Match.Of(tournament), "match", match)
}

// FinalsOf is the form for a tournament between the top so many of a game's standings.
func FinalsOf(game events.Subject, top int) string {
	return With(With(With(NewTournament, "game", string(game.Kind())), "qualifier", game.ID()), "top", top)
}
