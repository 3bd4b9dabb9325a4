package formats

import (
	"net/http"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

var sampleDeck = memory.Deck{"bee", "bee", "cat", "cat", "cow", "cow", "dog", "dog", "fox", "fox"}

func (m *maker) memory() {
	deal := func(name string, mode memory.Mode, after string, seats ...events.Seat) table[*memory.Game] {
		terms := memory.Terms{Mode: mode, Pairs: 5, DelayMS: 1000}
		return start(m, name, m.service.Hall.Memory, ana, memory.Start{Terms: terms, Seats: seats, Decks: []memory.Deck{sampleDeck, sampleDeck}[:mode.Boards()], After: after})
	}
	press := func(g table[*memory.Game], cookie string, board int, cards ...int) {
		for _, card := range cards {
			g.do(cookie, memory.Press{Spot: memory.Spot{Board: board, Card: card}})
		}
	}
	anasSeat := events.Seat{Person: m.person("Ana Sample"), Browser: browser(ana)}

	race := deal("race", memory.Race, "", anasSeat, events.Seat{})
	race.do(ben, memory.TakeSeat{Seat: 2, Person: m.person("Ben Sample")})
	press(race, ana, 1, 1, 1, 1, 3)
	race.do(ana, memory.Pause{Board: 1})
	press(race, ben, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	race.do(ana, memory.Resume{Board: 1})
	press(race, ana, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	race.do(ana, memory.CallRematch{Game: idOf("rematch").String()})

	rematch := deal("rematch", memory.Turns, race.live.Subject().ID(), anasSeat, events.Seat{Person: m.person("Ben Sample"), Browser: browser(ben)})
	press(rematch, ana, 1, 1, 2, 3, 5)
	press(rematch, ben, 1, 3, 4)
	rematch.do(ben, memory.Abandon{})

	claimed := deal("claimed", memory.Race, "", anasSeat, events.Seat{})
	claimed.do(ben, memory.TakeSeat{Seat: 2, Person: m.person("Ben Sample")})
	press(claimed, ben, 2, 1)
	press(claimed, ana, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	claimed.do(ana, memory.Claim{})

	// This one is left running, so its deck is still a secret and it has no export.
	solo := deal("solo", memory.Solo, "", anasSeat)
	press(solo, ana, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	delete(m.exported, "solo")
	m.post("the last card is turned", ana, solo.address()+"/flips", http.StatusSeeOther, "card", "10")
	m.look("which ends the game", "", solo.address()+"/log.jsonl", `"card":10`)
}
