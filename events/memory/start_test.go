package memory_test

import (
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
	"github.com/scorehall/scorehall/events/memory"
)

func blank(t rehearse.T) table { return table{rehearse.New(t, memory.New), t} }

func TestAStartThatMakesNoGameIsRefused(t *testing.T) {
	for words, spoil := range map[string]func(*memory.Start){
		"not a way to play":   func(s *memory.Start) { s.Mode = "blitz" },
		"5, 8, 10 or 15":      func(s *memory.Start) { s.Pairs = 6 },
		"1000, 1500 or 3000":  func(s *memory.Start) { s.DelayMS = 0 },
		"for one player":      func(s *memory.Start) { s.Mode = memory.Solo },
		"two to four players": func(s *memory.Start) { s.Seats = append(s.Seats, make(events.Seats, 3)...) },
		"a player of its own": func(s *memory.Start) { s.Seats[1] = s.Seats[0] },
		"needs one deck":      func(s *memory.Start) { s.Mode = memory.Race },
		"not 5 pairs":         func(s *memory.Start) { s.Decks[0] = deckOf("aaaabbccdd") },
		"not 8 pairs":         func(s *memory.Start) { s.Pairs = 8 },
		"different animals":   func(s *memory.Start) { s.Decks[0][0], s.Decks[0][1] = "teapot", "teapot" },
	} {
		start := startOf(memory.Turns, inOrder, ana, ana)
		spoil(&start)
		blank(t).Refused(ana, start, events.Invalid, words)
	}
}

func TestOnlyARematchSeatsAnotherDevice(t *testing.T) {
	start := startOf(memory.Race, inOrder, ana, ben)
	blank(t).Refused(ana, start, events.NotAllowed, "by invitation")
	start.After = "00000000-0000-4000-8000-000000000001"
	blank(t).Refused(watcher, start, events.NotAllowed, "seat")
	g := blank(t)
	g.Do(ben, start)
	g.Refused(ben, start, events.Invalid, "already started")
	g.press(ana, 1)
}

func TestTheGameBeginsWhenEveryGuestHasJoined(t *testing.T) {
	g := blank(t)
	g.Do(ana, startOf(memory.Turns, inOrder, ana, events.Caller{}, events.Caller{}))
	second, third := memory.TakeSeat{Seat: 2, Person: personIn(2)}, memory.TakeSeat{Seat: 3, Person: personIn(3)}
	g.Refused(ana, second, events.Invalid, "already has a seat")
	g.Refused(ben, memory.TakeSeat{Seat: 2}, events.Invalid, "name is needed")
	g.Refused(ben, memory.TakeSeat{Seat: 2, Person: personIn(1)}, events.Invalid, "already in this game")
	g.Do(cho, third)
	g.ignores(cho, third)
	g.Refused(ben, third, events.NotAllowed, "has been taken")
	g.Refused(ana, g.card(ana, 1), events.Invalid, "everyone has joined")
	g.Do(ben, second)
	g.press(ana, 1)
	want(t, "people", len(g.State.People()), 3)
}

func TestNobodyJoinsAnAbandonedGame(t *testing.T) {
	g := blank(t)
	g.Do(ana, startOf(memory.Race, inOrder, ana, events.Caller{}))
	g.Do(ana, memory.Abandon{})
	g.Refused(ben, memory.TakeSeat{Seat: 2, Person: personIn(2)}, events.NotAllowed, "abandoned")
}
