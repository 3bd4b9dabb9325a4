package memory

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scorehall/scorehall/events/memory"
)

// wantEven fails unless there are so many outcomes, and their chi-squared is within four standard deviations of its mean.
func wantEven[K comparable](t *testing.T, what string, counts map[K]int, outcomes int) {
	t.Helper()
	total := 0
	for _, count := range counts {
		total += count
	}
	expected, freedom, chi := float64(total)/float64(outcomes), float64(outcomes-1), 0.0
	for _, count := range counts {
		off := float64(count) - expected
		chi += off * off / expected
	}
	if len(counts) != outcomes || math.Abs(chi-freedom) > 4*math.Sqrt(2*freedom) {
		t.Errorf("%s: %d of %d outcomes, with chi-squared %.0f", what, len(counts), outcomes, chi)
	}
}

func TestEveryDealIsEquallyLikely(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	layouts, firsts, lasts := map[[10]int]int{}, map[memory.Animal]int{}, map[memory.Animal]int{}
	for range 945 * 50 {
		deck := shuffled(5, chance)
		var layout [10]int
		for i, animal := range deck {
			layout[i] = slices.Index(deck, animal)
		}
		layouts[layout]++
		firsts[deck[0]]++
		lasts[deck[9]]++
	}
	wantEven(t, "where the pairs lie", layouts, 945)
	wantEven(t, "the first card's animal", firsts, len(memory.Animals()))
	wantEven(t, "the last card's animal", lasts, len(memory.Animals()))
}

func TestEachBoardGetsAFreshDeal(t *testing.T) {
	race := memory.Terms{Mode: memory.Race, Pairs: 15}
	decks := append(deal(race), deal(race)...)
	slices.SortFunc(decks, slices.Compare)
	if different := slices.CompactFunc(decks, slices.Equal); len(different) != 4 {
		t.Fatalf("two races were not dealt four different decks: %v", different)
	}
}
