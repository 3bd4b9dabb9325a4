package sitetest

import (
	"net/url"
	"strings"
)

// Profile is the address of whoever has a name.
func (v *Visitor) Profile(name string) string {
	v.T.Helper()
	found := v.Get("/players?q=" + url.QueryEscape(name)).Find(".player-list a")
	Want(v.T, "players called "+name, found.Length(), 1)
	return found.AttrOr("href", "")
}

// PlayEverything gives two people a game of each kind, and returns the games' addresses.
func (v *Visitor) PlayEverything(one, other string) (cup, memory, match string) {
	v.T.Helper()
	cup = v.Post("/bowling/competitions", "name", "Sample Cup", "date", "2026-03-14", "games", "2", "lanes", "1", "scoring", "handicap",
		"player", one, "average", "150", "player", other, "average", "160").Next()
	cup = strings.TrimSuffix(cup, "/cards")
	for game := 1; game <= 2; game++ {
		v.EnterTotal(cup, 1, game, 200+game)
		v.EnterTotal(cup, 2, game, 150)
	}
	v.Post(cup + "/finalise").Next()
	memory = v.StartMemory("solo", "player", one, "delay", "1000")
	NewRecall().Clear(v.Flipper(memory))
	match = v.Post("/rpsls", "opponent", "person", "first_to", "1", "player", one, "player", other).Next()
	v.Throw(match, "paper")
	v.Throw(match, "rock")
	return cup, memory, match
}

// Latest is the address of the newest finished game that a search finds.
func (v *Visitor) Latest(search string) string {
	v.T.Helper()
	address, found := v.Get("/games?" + search).Find(".card .button").Attr("href")
	Want(v.T, "a game was found for "+search, found, true)
	return address
}
