package memory_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events/memory"
)

// everyDeal lists the ways to lay out pairs, naming animals in the order in which they first lie.
func everyDeal(laid string, pairs int) (deals []string) {
	if len(laid) == 2*pairs {
		return []string{laid}
	}
	for letter := 'a'; letter < 'a'+rune(pairs); letter++ {
		count := strings.Count(laid, string(letter))
		if count < 2 {
			deals = append(deals, everyDeal(laid+string(letter), pairs)...)
		}
		if count == 0 {
			break
		}
	}
	return deals
}

// playWithPerfectRecall turns unseen cards from left to right, and takes a pair
// as soon as it knows of one. It learns only what Faces shows.
func (g table) playWithPerfectRecall() {
	lone, unseen := map[memory.Animal]int{}, 0
	turnUnseen := func() (card, partner int) {
		unseen++
		g.press(ana, unseen)
		animal := g.board(ana).Faces(g.Now)[unseen-1].Animal
		partner, lone[animal] = lone[animal], unseen
		return unseen, partner
	}
	for g.State.Running() {
		first, partner := turnUnseen()
		if partner != 0 {
			g.press(ana, partner)
			continue
		}
		second, partner := turnUnseen()
		g.wait(delay)
		if partner != 0 && partner != first {
			g.press(ana, second, partner)
		}
	}
}

// The mean of these counts is 793/105, which the exact recursion for five pairs gives.
func TestPerfectRecallOnEveryFivePairDeal(t *testing.T) {
	deals, games := everyDeal("", 5), map[int]int{}
	for _, deal := range deals {
		g := dealt(t, memory.Solo, deal, ana)
		g.playWithPerfectRecall()
		games[g.State.Results()[0].Moves]++
	}
	want(t, "deals", len(deals), 945)
	want(t, "games by their moves", fmt.Sprint(games), "map[5:1 6:40 7:370 8:504 9:30]")
}
