package formats

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/handlers/commands"
)

func (m *maker) rpsls() {
	match := func(name string, terms rpsls.Terms, players ...events.Person) table[*rpsls.Match] {
		return start(m, name, m.service.Hall.RPSLS.Shelf, ana, rpsls.Start{Terms: terms, Players: players})
	}
	seal := func(throw rpsls.Throw) rpsls.Commit { return rpsls.Commit{Throw: throw, Salt: rand.Text()} }

	match("random", rpsls.Terms{Opponent: rpsls.Random, FirstTo: 2}, m.person("Ana Sample")).do(ana,
		seal(rpsls.Rock), rpsls.Play{Throw: rpsls.Paper},
		seal(rpsls.Spock), rpsls.Play{Throw: rpsls.Spock},
		seal(rpsls.Scissors), rpsls.Play{Throw: rpsls.Lizard},
		seal(rpsls.Paper), rpsls.Play{Throw: rpsls.Scissors},
	)

	// A guest is joined by a player, and stops with a throw unanswered.
	people := match("person", rpsls.Terms{Opponent: rpsls.Person})
	people.do(ben, rpsls.Join{Person: m.person("Ben Sample")}, rpsls.Play{Throw: rpsls.Lizard})
	people.do(ana, rpsls.Play{Throw: rpsls.Spock}, rpsls.Play{Throw: rpsls.Rock}, rpsls.Stop{})

	// They play again, until Ben ends it from another device.
	people.do(ben, rpsls.CallRematch{Match: idOf("return").String()})
	again := rpsls.StartRematch{Terms: rpsls.Terms{Opponent: rpsls.Person}, After: people.live.Subject().ID()}
	again.Seats = events.Seats{{Browser: browser(ana)}, {Person: m.person("Ben Sample"), Browser: browser(ben)}}
	start(m, "return", m.service.Hall.RPSLS.Shelf, ben, again).do("sample-tablet", rpsls.Close{Seat: 2})
	match("closed", rpsls.Terms{Opponent: rpsls.Random}, m.person("Ana Sample")).do(olga, rpsls.Close{})

	// This one is left running, with a throw sealed.
	adaptive := match("adaptive", rpsls.Terms{Opponent: rpsls.Adaptive}, m.person("Ana Sample"))
	adaptive.do(ana, seal(rpsls.Lizard), rpsls.Play{Throw: rpsls.Rock}, seal(rpsls.Spock))
	m.post("a match goes on", ana, adaptive.address()+"/throws", http.StatusSeeOther, "throw", "rock")
	m.look("against the throw that was sealed", ana, adaptive.address(), "Spock vaporizes Rock. You lose!")
}

// rush starts so many matches at once that JetStream stores some as a batch, with headers of its own.
func (m *maker) rush() {
	from, errs := m.from("a crowd"), make([]error, 24)
	match := func([]events.Person) events.Command[*rpsls.Match] {
		return rpsls.Start{Terms: rpsls.Terms{Opponent: rpsls.Person}}
	}
	var starting sync.WaitGroup
	for i := range errs {
		starting.Go(func() {
			_, errs[i] = commands.Start(m.t.Context(), m.service, m.service.Hall.RPSLS.Shelf, idOf(fmt.Sprint("rush ", i)), nil, match, from)
		})
	}
	starting.Wait()
	must(m.t, errors.Join(errs...))
}
