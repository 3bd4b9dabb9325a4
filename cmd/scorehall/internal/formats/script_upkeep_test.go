package formats

import (
	"net/http"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/handlers/commands"
)

// upkeep names the club, and then purges it and starts it again on a clock that was set back, in the middle of a game.
func (m *maker) upkeep(people table[*club.Club]) {
	people.do(olga, club.Describe{Name: "Sample Lanes", Notice: "A sample notice"})
	m.look("the club has its name", "", "/players", "Sample Lanes")
	m.look("and its notice", "", "/", "A sample notice")

	child := m.person("Zoe Sample")
	game := start(m, "doubted", m.service.Hall.Memory, ana, memory.Start{
		Terms: memory.Terms{Mode: memory.Race, Pairs: 5, DelayMS: 1000},
		Seats: []events.Seat{{Person: m.person("Dev Sample"), Browser: browser(ana)}, {Person: child, Browser: browser(ana)}},
		Decks: []memory.Deck{sampleDeck, sampleDeck},
	})
	flip := func(board, card int) memory.Press { return memory.Press{Spot: memory.Spot{Board: board, Card: card}} }
	for card := 1; card <= 10; card++ {
		game.do(ana, flip(1, card))
	}
	game.do(ana, flip(2, 1))
	people.do(olga, club.Erase{Player: child.Player})

	must(m.t, m.service.Close())
	run(m.t, "", "purge", "--data", m.dir)
	m.now = m.now.Add(-time.Hour)
	m.open()
	var err error
	game.live, err = m.service.Hall.Memory.Find(game.live.Subject().ID())
	must(m.t, err)
	// This leaves two records, since the doubt comes before it.
	_, err = commands.Run(m.t.Context(), m.service, game.live, memory.Abandon{}, m.from(ana))
	must(m.t, err)
	m.look("the doubt is in the audit", "", game.address()+"/audit", "clock had been set back")
	m.post("her name is free", ben, "/players", http.StatusSeeOther, "player", "Zoe Sample")
}
