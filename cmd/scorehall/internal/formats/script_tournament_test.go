package formats

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

const host = "sample-host"

// tournaments leaves a record of every type that a tournament and its games have, with every optional key.
func (m *maker) tournaments() {
	m.finals()
	m.gamesNight()
	m.memoryLeague()
}

// A cup is one tournament being played.
type cup struct{ table[*tournament.Tournament] }

func openCup[T any](m *maker, name, cookie string, setup tournament.Setup, terms T) cup {
	m.t.Helper()
	var err error
	setup.Terms, err = json.Marshal(terms)
	must(m.t, err)
	return cup{start(m, name, m.service.Hall.Tournaments.Shelf, cookie, tournament.Start{Setup: setup})}
}

func (m *maker) sides(names ...string) (sides []events.Side) {
	for _, name := range names {
		sides = append(sides, events.Side{Members: []events.Member{{Person: m.person(name + " Sample")}}})
	}
	return sides
}

func (c cup) results() tournament.Results {
	return c.service.Hall.Tournaments.Results(c.live.Subject())
}

func (c cup) state() *tournament.Tournament { return projections.Copy(c.live).State }

// nextName is that of the tournament's next game.
func (c cup) nextName() string { return fmt.Sprint(c.live.Subject(), len(c.state().Games)) }

func (c cup) starting(match int) tournament.StartGame {
	return tournament.StartGame{Match: match, Game: idOf(c.nextName()).String(), Results: c.results()}
}

// playIn has the tournament name a game, and starts it. The game is exported with its tournament.
func playIn[S events.Game](c cup, cookie string, naming events.Command[*tournament.Tournament], shelf *projections.Shelf[S], first func(events.Fixture) events.Command[S]) table[S] {
	c.t.Helper()
	name := c.nextName()
	c.do(cookie, naming)
	defer delete(c.exported, name)
	return start(c.maker, name, shelf, cookie, first(*c.state().Games[len(c.state().Games)-1].Fixture))
}

// finals are between teams. The Wrens win a roll-off, a correction gives the match to the Larks, and the Larks lose to the Owls.
func (m *maker) finals() {
	var entrants []bowling.Entrant
	for i, team := range []string{"Owls", "Larks", "Wrens"} {
		entrants = append(entrants, bowling.Entrant{Person: m.person([]string{"Ana", "Ben", "Cleo"}[i] + " Sample"), Lane: 1, Team: team, Average: new(200 - 10*i)})
	}
	open := m.official("qualifying", bowling.Terms{Name: "Sample Open", Rules: bowling.Regulation, Games: 1, Format: bowling.Teams, Handicap: new(bowling.UsualHandicap())}, entrants...)
	open.do(olga, bowling.SetCut{Top: 3}, fromPaper(total(1, 1, 220), total(2, 1, 190), total(3, 1, 160)))
	setup := tournament.Setup{Name: "Sample Finals", Game: bowling.Kind, Format: tournament.Stepladder, BestOf: 1, Official: true}
	setup.Qualifier = &tournament.Qualifier{Subject: open.live.Subject(), Fingerprint: open.live.Chain().Fingerprint()}
	for _, q := range projections.Copy(open.live).State.Qualifiers() {
		setup.Entrants = append(setup.Entrants, q.Side)
	}
	terms := bowling.FixtureTerms{Rules: bowling.Regulation, Games: 1, Format: bowling.Teams, Handicap: &bowling.HandicapTerms{Stated: true}}
	c := openCup(m, "finals", olga, setup, terms)
	sheet := func(match int) table[*bowling.Competition] {
		return playIn(c, olga, c.starting(match), m.service.Hall.Bowling, func(f events.Fixture) events.Command[*bowling.Competition] {
			return bowling.StartFixture{Fixture: f, Terms: terms, Date: date}
		})
	}
	first := sheet(1)
	first.do(olga, fromPaper(total(1, 1, 159), total(2, 1, 150)), bowling.RecordRollOff{Teams: []string{"Wrens", "Larks"}})
	aside := sheet(2)
	first.do(olga, fromPaper(total(1, 1, 169)))
	c.do(olga, tournament.DecideMatch{Match: 1, Decision: tournament.Decision{Stands: true, Reason: "The final had begun"}, Results: c.results()})
	c.do(olga, tournament.TakeBack{Match: 1}, tournament.Clear{Match: 1, Later: true, Reason: "No ball had been bowled"})
	aside.do(olga, bowling.Abandon{})
	sheet(2).do(olga, fromPaper(total(1, 1, 210), total(2, 1, 180)))
	m.look("a champion has a title", "", "/players/"+string(m.person("Ana Sample").Player), "Sample Finals")
}

// gamesNight is left in its final, with a throw unanswered.
func (m *maker) gamesNight() {
	terms := rpsls.FixtureTerms{FirstTo: 1}
	c := openCup(m, "night", host, tournament.Setup{Name: "Sampel Night", Game: rpsls.Kind, Format: tournament.Knockout, BestOf: 1, Third: true, SigningUp: true, Entrants: m.sides("Cleo", "Dev")}, terms)
	c.do(ana, tournament.SignUp{Member: m.sides("Ana")[0].Members[0]})
	c.do(ben, tournament.SignUp{Member: m.sides("Ben")[0].Members[0]})
	c.do(scorer, tournament.SignUp{Member: m.sides("Dev")[0].Members[0]}, tournament.ReleasePhone{Player: m.person("Dev Sample").Player})
	setup := c.state().Setup
	setup.SigningUp, setup.Drawn, setup.Entrants = false, true, m.sides("Ana", "Cleo", "Dev", "Ben")
	c.do(host, tournament.ChangeSetUp{Setup: setup}, tournament.Rename{Name: "Sample Night"})
	match := func(cookie string, number int) table[*rpsls.Match] {
		return playIn(c, cookie, tournament.Ready{Match: number, Game: c.starting(number).Game, Results: c.results()}, m.service.Hall.RPSLS.Shelf, func(f events.Fixture) events.Command[*rpsls.Match] {
			return rpsls.StartFixture{Fixture: f, Terms: terms}
		})
	}
	c.do(ana, tournament.Ready{Match: 1})
	first := match(ben, 1)
	first.do(ana, rpsls.Play{Throw: rpsls.Spock})
	first.do(ben, rpsls.Play{Throw: rpsls.Rock})
	dev := m.person("Dev Sample").Player
	c.do(host, tournament.Withdraw{Player: dev, Results: c.results()}, tournament.Reinstate{Player: dev})
	c.do(host, tournament.DecideMatch{Match: 2, Decision: tournament.Decision{Winner: 1, Reason: "Played at home"}})
	final := match(ana, 4)
	final.do(ana, rpsls.Play{Throw: rpsls.Lizard})

	m.post("the final goes on", ana, final.address()+"/throws", http.StatusSeeOther, "throw", "rock")
	m.look("to its champion", "", c.address(), "Cléo O’Sample is the champion")
	m.post("the code still lets a phone in", "sample-tablet", "/join/"+m.service.Token(commands.Link{Subject: c.live.Subject(), Grant: tournament.Invitation}), http.StatusSeeOther, "player", "Dev Sample")
	m.post("the host starts the match for third", host, c.address()+"/starts", http.StatusSeeOther, "match", "3")
}

// memoryLeague is called off after one race.
func (m *maker) memoryLeague() {
	terms, deck := memory.Terms{Mode: memory.Race, Pairs: 5, DelayMS: 1000}, slices.Sorted(slices.Values(slices.Repeat(memory.Animals()[:5], 2)))
	c := openCup(m, "called-off", host, tournament.Setup{Name: "Sample Races", Game: memory.Kind, Format: tournament.RoundRobin, BestOf: 3, Entrants: m.sides("Ana", "Ben", "Cleo")}, terms)
	race := playIn(c, host, c.starting(1), m.service.Hall.Memory, func(f events.Fixture) events.Command[*memory.Game] {
		return memory.StartFixture{Fixture: f, Terms: terms, Decks: []memory.Deck{deck, deck}}
	})
	for press := range 20 {
		race.do(host, memory.Press{Spot: memory.Spot{Board: 1 + press/10, Card: 1 + press%10}})
	}
	c.do(host, tournament.CallOff{Results: c.results()})
}
