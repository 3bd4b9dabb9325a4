package sitetest

import (
	"strconv"
	"strings"
)

// Host starts a tournament between sample players, given by their first names, and returns its address.
func (v *Visitor) Host(game, format, names string, pairs ...string) string {
	v.T.Helper()
	pairs = append(pairs, "name", "Sample Cup", "game", game, "format", format)
	for name := range strings.FieldsSeq(names) {
		pairs = append(pairs, "player", name+" Sample")
	}
	return v.Post("/tournaments", pairs...).Next()
}

// StartMatch has the host start a match on their own device, and returns the address of its game.
func (v *Visitor) StartMatch(tournament string, match int) string {
	v.T.Helper()
	return v.Post(tournament+"/starts", "match", strconv.Itoa(match), "shared", "1").Next()
}

// Bracket is a tournament's matches with their winners, by first names.
func (v *Visitor) Bracket(tournament string) string {
	v.T.Helper()
	return strings.ReplaceAll(v.Table(tournament+"/matches.csv", "first", "second", "winner"), " Sample", "")
}

// Places is its places, by first names.
func (v *Visitor) Places(tournament string) string {
	v.T.Helper()
	return strings.ReplaceAll(v.Table(tournament+"/results.csv", "place", "name"), " Sample", "")
}

// Qualify bowls a one-game handicap competition of sample players to these totals, and returns its address. The nth has a handicap of 9n.
func (v *Visitor) Qualify(names string, totals ...int) string {
	v.T.Helper()
	pairs := []string{"name", "Sample Open", "date", "2026-03-14", "games", "1", "lanes", "1", "scoring", "handicap"}
	for i, name := range strings.Fields(names) {
		pairs = append(pairs, "player", name+" Sample", "average", strconv.Itoa(210-10*i))
	}
	game := strings.TrimSuffix(v.Post("/bowling/competitions", pairs...).Next(), "/cards")
	for i, total := range totals {
		v.EnterTotal(game, i+1, 1, total)
	}
	return game
}
