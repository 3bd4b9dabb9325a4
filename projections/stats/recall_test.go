package stats

import (
	"fmt"
	"testing"

	"github.com/scorehall/scorehall/events/memory"
)

// The mean of these counts is 793/105, which the exact recursion for five pairs gives.
func TestPerfectRecallOnEveryFivePairDeal(t *testing.T) {
	deck, deals := make(memory.Deck, 10), map[int]int{}
	var lay func(at int, animals []memory.Animal)
	lay = func(at int, animals []memory.Animal) {
		switch {
		case at == len(deck):
			deals[perfectMoves(deck)]++
		case deck[at] != "":
			lay(at+1, animals)
		default:
			for partner := at + 1; partner < len(deck); partner++ {
				if deck[partner] == "" {
					deck[at], deck[partner] = animals[0], animals[0]
					lay(at+1, animals[1:])
					deck[at], deck[partner] = "", ""
				}
			}
		}
	}
	lay(0, memory.Animals())
	if got, want := fmt.Sprint(deals), "map[5:1 6:40 7:370 8:504 9:30]"; got != want {
		t.Fatalf("deals by their moves: got %s, want %s", got, want)
	}
}
