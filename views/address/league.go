package address

import (
	"strconv"

	"github.com/scorehall/scorehall/events"
)

// Where leagues are listed and started.
const (
	Leagues        = "/leagues"
	NewLeague      = "/leagues/new"
	LeagueExamples = "/leagues/examples"
	LeagueImport   = "/leagues/import"
)

// A league's pages and forms. It also has Screen, Cards, Revocations, Desk, Audit and Log.
const (
	Week         GamePath = "/week"
	Match        GamePath = "/match"
	Schedule     GamePath = "/schedule"
	Calendar     GamePath = "/schedule.ics"
	Bowlers      GamePath = "/bowlers"
	Bowler       GamePath = "/bowler"
	Team         GamePath = "/team"
	Me           GamePath = "/me"
	Sheets       GamePath = "/sheets"
	NewSheet     GamePath = "/sheets/new"
	Openings     GamePath = "/openings"
	Scorers      GamePath = "/scorers"
	LineUp       GamePath = "/line-up"
	Recap        GamePath = "/recap"
	Recaps       GamePath = "/recaps"
	Office       GamePath = "/office"
	Secretaries  GamePath = "/secretaries"
	StandingsCSV GamePath = "/standings.csv"
	MatchesCSV   GamePath = "/matches.csv"
	AveragesCSV  GamePath = "/averages.csv"
	SeasonXLSX   GamePath = "/season.xlsx"
)

// In is the address of a league's page about a week, a team's part in it, or one of its games. What is 0 is left out.
func (p GamePath) In(league events.Subject, week, team, game int) string {
	return With(With(With(p.Of(league), "week", week), "team", team), "game", game)
}

// IssuedSheet is the permanent address of a league's sheet.
func IssuedSheet(league events.Subject, number int) string {
	return Sheets.Of(league) + "/" + strconv.Itoa(number)
}

// Change is the address of the form for one kind of change to a league.
func Change(kind string) GamePath { return GamePath("/changes/" + kind) }
