package rpsls

import (
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
)

func TestAllTwentyFivePairsWithTheirVerbs(t *testing.T) {
	// A row is one throw against Rock, Paper, Scissors, Lizard and Spock. A minus marks a loss.
	table := map[Throw]string{
		Rock:     "=         -covers    crushes      crushes     -vaporizes",
		Paper:    "covers    =          -cuts        -eats       disproves",
		Scissors: "-crushes  cuts       =            decapitates -smashes",
		Lizard:   "-crushes  eats       -decapitates =           poisons",
		Spock:    "vaporizes -disproves smashes      -poisons    =",
	}
	for own, row := range table {
		for i, cell := range strings.Fields(row) {
			other := Throws()[i]
			outcome, want := Win, Rule{own, cell, other}
			if verb, lost := strings.CutPrefix(cell, "-"); lost {
				outcome, want = Loss, Rule{other, verb, own}
			} else if cell == "=" {
				outcome, want = Tie, Rule{}
			}
			rule, settled := Between(own, other)
			if own.Against(other) != outcome || rule != want || settled != (outcome != Tie) {
				t.Errorf("%s against %s: got %d by %q, want %d by %q", own, other, own.Against(other), rule, outcome, want)
			}
		}
	}
}

func TestAThrowIsReadByItsName(t *testing.T) {
	for word, want := range map[string]Throw{"rock": Rock, "paper": Paper, "SCISSORS": Scissors, "lizard": Lizard, "Spock": Spock, "": 0, "well": 0, "1": 0} {
		got, err := ParseThrow(" " + word + "\n")
		if got != want || (events.CauseOf(err) == events.Invalid) != (want == 0) {
			t.Errorf("%q: got %q and %v, want %q", word, got, err, want)
		}
	}
}

func TestACommitmentIsWhatSha256sumPrints(t *testing.T) {
	// printf %s 'SAMPLESALTFORTHETUTORIAL26:spock' | sha256sum
	const want = "5f541af16e27e9ed32da1b3fa9b2b46b629210e2cb8a52f06a265c1af624b229"
	if got := (Seal{Throw: Spock, Salt: "SAMPLESALTFORTHETUTORIAL26"}).Commitment(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
