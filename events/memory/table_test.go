package memory_test

import (
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/rehearse"
	"github.com/scorehall/scorehall/events/memory"
)

func TestMain(m *testing.M) { rehearse.Seeded(m) }

var (
	ana, ben, cho = events.Caller{Browser: "ana"}, events.Caller{Browser: "ben"}, events.Caller{Browser: "cho"}
	watcher       = events.Caller{Browser: "watcher"}
)

const (
	ms    = time.Millisecond
	delay = 1500 * ms
	// In these tests a deck is written with a letter for each animal.
	inOrder = "aabbccddee"
)

func deckOf(letters string) (deck memory.Deck) {
	for _, letter := range letters {
		deck = append(deck, memory.Animals()[letter-'a'])
	}
	return deck
}

// startOf seats one player for each caller. A caller without a browser is still to be invited.
func startOf(mode memory.Mode, letters string, players ...events.Caller) memory.Start {
	start := memory.Start{Terms: memory.Terms{Mode: mode, Pairs: len(letters) / 2, DelayMS: 1500}, Seats: make(events.Seats, len(players))}
	for i, player := range players {
		if player.Browser != "" {
			start.Seats[i] = events.Seat{Person: personIn(i + 1), Browser: player.Browser}
		}
	}
	for range mode.Boards() {
		start.Decks = append(start.Decks, deckOf(letters))
	}
	return start
}

func personIn(seat int) events.Person { return rehearse.Person("Sample " + string(rune('0'+seat))) }

type table struct {
	*rehearse.Stage[*memory.Game]
	t rehearse.T
}

// dealt starts a game. Players on another device than the first join by invitation.
func dealt(t rehearse.T, mode memory.Mode, letters string, players ...events.Caller) table {
	t.Helper()
	g := table{rehearse.New(t, memory.New), t}
	present := make([]events.Caller, len(players))
	for i, player := range players {
		if player == players[0] {
			present[i] = player
		}
	}
	g.Do(players[0], startOf(mode, letters, present...))
	for i, player := range players {
		if player != present[i] {
			g.Do(player, memory.TakeSeat{Seat: i + 1, Person: personIn(i + 1)})
		}
	}
	return g
}

func (g table) wait(d time.Duration) { g.Now = g.Now.Add(d) }

func (g table) board(who events.Caller) *memory.Board { return g.State.BoardFor(who.Browser) }

func (g table) card(who events.Caller, card int) memory.Press {
	return memory.Press{Spot: memory.Spot{Board: g.board(who).Number, Card: card}}
}

// press presses the cards in one instant.
func (g table) press(who events.Caller, cards ...int) {
	g.t.Helper()
	for _, card := range cards {
		g.Do(who, g.card(who, card))
	}
}

// clear plays an inOrder board without a miss, in so much time.
func (g table) clear(who events.Caller, took time.Duration) {
	g.t.Helper()
	g.press(who, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	g.wait(took)
	g.press(who, 10)
}

// wantBoard checks a board's faces: a dot is down, a letter is up, a capital is a match that shows, and _ is gone.
func (g table) wantBoard(who events.Caller, wanted string) {
	g.t.Helper()
	letters := map[memory.Animal]string{"": "."}
	for i, animal := range memory.Animals() {
		letters[animal] = string(rune('a' + i))
	}
	var got strings.Builder
	for _, face := range g.board(who).Faces(g.Now) {
		switch letter := letters[face.Animal]; face.Side {
		case memory.Matched:
			got.WriteString(strings.ToUpper(letter))
		case memory.Gone:
			got.WriteString("_")
		default:
			got.WriteString(letter)
		}
	}
	want(g.t, "the board", got.String(), wanted)
}

// ignores checks that a command is accepted, and appends nothing.
func (g table) ignores(who events.Caller, command events.Command[*memory.Game]) {
	g.t.Helper()
	before := len(g.Records)
	g.Do(who, command)
	want(g.t, "the number of records", len(g.Records), before)
}

func want[T comparable](t rehearse.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}
