package memory_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

// Whoever presses whatever, whenever, the table stays honest. The time is
// counted here the plain way, by adding up the waits during which a board was in play.
func TestAnyPlayKeepsTheTableHonest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := string(rapid.Permutation([]byte(inOrder)).Draw(t, "deck"))
		mode := rapid.SampledFrom([]memory.Mode{memory.Solo, memory.Race, memory.Turns}).Draw(t, "mode")
		players := []events.Caller{ana}
		if mode != memory.Solo {
			players = append(players, rapid.SampledFrom([]events.Caller{ana, ben}).Draw(t, "second player"))
		}
		g := dealt(t, mode, letters, players...)
		var played [2]time.Duration
		var begun, paused [2]bool
		for range 120 {
			who := rapid.SampledFrom(players).Draw(t, "who")
			b, before := g.board(who), len(g.Records)
			var command events.Command[*memory.Game]
			switch choice := rapid.IntRange(1, 16).Draw(t, "action"); {
			case choice <= 10:
				command = g.card(who, choice)
			case choice <= 13:
				command = g.card(who, partnerOfLoneCard(b.Faces(g.Now), letters))
			case choice == 14:
				command = memory.Pause{Board: b.Number}
			default:
				command = memory.Resume{Board: b.Number}
			}
			open := g.State.Seats.Holds(who.Browser, b.Turn) && g.State.PlaysOn(b, b.Turn) && b.TakesFlip(g.Now)
			press, pressed := command.(memory.Press)
			down := pressed && b.Faces(g.Now)[press.Card-1].Side == memory.Down
			err := g.Try(who, command)
			if open && down {
				want(t, "the answer of a board that is open", err, nil)
			}
			if err == nil && len(g.Records) > before {
				kind := g.Records[before].Type
				want(t, "a flip on a board that is not open", kind == "memory.card-flipped" && !open, false)
				begun[b.Number-1] = begun[b.Number-1] || kind == "memory.card-flipped"
				paused[b.Number-1] = kind == "memory.board-paused"
			}
			wait := rapid.SampledFrom([]time.Duration{0, 399 * ms, 400 * ms, 1100 * ms, delay}).Draw(t, "wait")
			g.wait(wait)
			for i, b := range g.State.Boards {
				if begun[i] && !paused[i] && len(b.Found) < 5 {
					played[i] += wait
				}
				want(t, "the time", b.Time(g.Now), played[i])
				checkFaces(t, b, b.Faces(g.Now), deckOf(letters))
			}
		}
		want(t, "the same state after a restart", reflect.DeepEqual(g.Restarted(), g.State), true)
	})
}

// partnerOfLoneCard lets random play find pairs often enough to end games.
func partnerOfLoneCard(faces []memory.Face, letters string) int {
	up := slices.IndexFunc(faces, func(f memory.Face) bool { return f.Side == memory.Up })
	for i, face := range faces {
		if face.Side == memory.Down && (up < 0 || letters[i] == letters[up]) {
			return i + 1
		}
	}
	return 1
}

func checkFaces(t *rapid.T, b *memory.Board, faces []memory.Face, deck memory.Deck) {
	sides, matched := map[memory.Side]int{}, map[memory.Animal]int{}
	for i, face := range faces {
		sides[face.Side]++
		if face.Side == memory.Down {
			want(t, "the animal of a card that is down", face.Animal, "")
			continue
		}
		want(t, "the animal", face.Animal, deck[i])
		if face.Side == memory.Matched || face.Side == memory.Gone {
			matched[face.Animal]++
		}
	}
	up := [2]int{sides[memory.Up], sides[memory.Missed]}
	if up != [2]int{} && (b.Paused() || up != [2]int{1, 0} && up != [2]int{0, 2}) {
		t.Fatalf("these unmatched cards are up: %v", faces)
	}
	want(t, "animals that are matched", len(matched), len(b.Found))
	for _, pair := range b.Found {
		want(t, "matched cards of one animal", matched[pair.Animal], 2)
	}
}
