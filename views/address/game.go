package address

import (
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections/audit"
)

// Game is a game's own page.
func Game(game events.Subject) string { return GameByID(game.Kind(), game.ID()) }

// GameByID is the page of a game that a record names by its id.
func GameByID(kind events.Kind, id string) string {
	switch kind {
	case league.Kind:
		return Leagues + "/" + id
	case tournament.Kind:
		return Tournaments + "/" + id
	}
	return "/" + string(kind) + "/" + id
}

// A GamePath follows the address of a game.
type GamePath string

// Of is the address for one game.
func (p GamePath) Of(game events.Subject) string { return Game(game) + string(p) }

// Those of more than one kind of game.
const (
	Audit   GamePath = "/audit"
	Log     GamePath = "/log.jsonl"
	Share   GamePath = "/share"
	Abandon GamePath = "/abandon"
)

// Memory's, and then those of RPSLS.
const (
	Flips       GamePath = "/flips"
	Pause       GamePath = "/pause"
	Resume      GamePath = "/resume"
	ClaimRace   GamePath = "/claim"
	Again       GamePath = "/again"
	Restart     GamePath = "/restart"
	Throws      GamePath = "/throws"
	Commitments GamePath = "/commitments"
	Habits      GamePath = "/habits"
	End         GamePath = "/end"
)

// Replay is a page of a game as it stood after record n.
func Replay(page string, n int) string { return With(page, "at", n) }

// AuditOf is the audit of the records that have the tags.
func AuditOf(game events.Subject, tags ...audit.Tag) string {
	address := Audit.Of(game)
	for _, tag := range tags {
		address = With(address, tag.Filter, tag.Value)
	}
	return address
}

// AuditLine is the line of record n there, which is shown in full.
func AuditLine(game events.Subject, n int, tags ...audit.Tag) string {
	return With(AuditOf(game, tags...), "record", n) + "#record-" + strconv.Itoa(n)
}
