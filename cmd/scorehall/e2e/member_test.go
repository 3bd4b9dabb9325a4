package e2e

import (
	"net/url"
	"strings"
)

// profile is the address of whoever has a name.
func (v *visitor) profile(name string) string {
	v.t.Helper()
	found := v.get("/players?q=" + url.QueryEscape(name)).find(".player-list a")
	want(v.t, "players called "+name, found.Length(), 1)
	return found.AttrOr("href", "")
}

// playEverything gives two people a game of each kind, and returns the games' addresses.
func (v *visitor) playEverything(one, other string) (cup, memory, match string) {
	v.t.Helper()
	cup = v.post("/bowling/competitions", "name", "Sample Cup", "date", "2026-03-14", "games", "2", "lanes", "1", "scoring", "handicap",
		"player", one, "average", "150", "player", other, "average", "160").next()
	cup = strings.TrimSuffix(cup, "/cards")
	for game := 1; game <= 2; game++ {
		v.enterTotal(cup, 1, game, 200+game)
		v.enterTotal(cup, 2, game, 150)
	}
	v.post(cup + "/finalise").next()
	memory = v.startMemory("solo", "player", one, "delay", "1000")
	newRecall().clear(v.flipper(memory))
	match = v.post("/rpsls", "opponent", "person", "first_to", "1", "player", one, "player", other).next()
	v.throw(match, "paper")
	v.throw(match, "rock")
	return cup, memory, match
}

// latest is the address of the newest finished game that a search finds.
func (v *visitor) latest(search string) string {
	v.t.Helper()
	address, found := v.get("/games?" + search).find(".card .button").Attr("href")
	want(v.t, "a game was found for "+search, found, true)
	return address
}
