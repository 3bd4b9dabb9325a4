package rpsls

import (
	"testing"

	"github.com/scorehall/scorehall/events/rpsls"
)

func TestTheRandomComputerMakesEveryThrowAsOften(t *testing.T) {
	// The margin is eight standard deviations, which chance alone does not reach.
	const draws, each, margin = 100_000, 20_000, 1_000
	match := &rpsls.Match{Terms: rpsls.Terms{Opponent: rpsls.Random}}
	counts := map[rpsls.Throw]int{}
	for range draws {
		counts[new(handler).choose(match)]++
	}
	for _, throw := range rpsls.Throws() {
		if n := counts[throw]; n < each-margin || n > each+margin {
			t.Errorf("%s came %d times in %d", throw, n, draws)
		}
	}
}
