package rpsls

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events/internal/rehearse"
)

const matchLength = 300

// A style picks a throw from the round before, which is blank in round 0.
type style func(round int, own, other Throw, chance *rand.Rand) Throw

// face plays a style against the adaptive opponent from a blank start.
func face(s style, rounds int, seed uint64) (habits *Habits, computer Tally) {
	chance := rand.New(rand.NewPCG(seed, 1))
	habits = &Habits{}
	var own, other Throw
	for round := range rounds {
		answer := habits.Answer(chance.Uint64())
		own, other = s(round, own, other, chance), answer
		habits.Learn(Adaptive, own, other)
		computer.Add(other, own)
	}
	return habits, computer
}

// edges plays a number of matches, and returns the computer's mean edge and its lowest.
func edges(s style, matches int) (mean, lowest float64) {
	lowest = 1
	for seed := range uint64(matches) {
		_, computer := face(s, matchLength, seed)
		edge := float64(computer.Wins-computer.Losses) / matchLength
		mean, lowest = mean+edge/float64(matches), min(lowest, edge)
	}
	return mean, lowest
}

func uniform(_ int, _, _ Throw, chance *rand.Rand) Throw { return Throws()[chance.IntN(throwCount)] }

func cycle(throws ...Throw) style {
	return func(round int, _, _ Throw, _ *rand.Rand) Throw { return throws[round%len(throws)] }
}

// reacting opens with any throw, and then follows a rule.
func reacting(rule func(own, other Throw, chance *rand.Rand) Throw) style {
	return func(round int, own, other Throw, chance *rand.Rand) Throw {
		if round == 0 {
			return uniform(round, own, other, chance)
		}
		return rule(own, other, chance)
	}
}

func beaters(t Throw) []Throw {
	all := Throws()
	return slices.DeleteFunc(all[:], func(b Throw) bool { return b.Against(t) != Win })
}

func winStay(shift func(own, other Throw) Throw) style {
	return reacting(func(own, other Throw, _ *rand.Rand) Throw {
		if own.Against(other) == Win {
			return own
		}
		return shift(own, other)
	})
}

func TestTheAdaptiveOpponentBeatsEveryPlainPattern(t *testing.T) {
	for name, s := range map[string]style{
		"always Rock":                cycle(Rock),
		"always Lizard":              cycle(Lizard),
		"a cycle of five":            cycle(Rock, Paper, Scissors, Lizard, Spock),
		"a cycle of three":           cycle(Rock, Paper, Scissors),
		"a cycle with repeats":       cycle(Rock, Rock, Spock, Spock, Paper),
		"copying its last throw":     reacting(func(_, other Throw, _ *rand.Rand) Throw { return other }),
		"beating its last throw":     reacting(func(_, other Throw, _ *rand.Rand) Throw { return beaters(other)[0] }),
		"beating it either way":      reacting(func(_, other Throw, c *rand.Rand) Throw { return beaters(other)[c.IntN(2)] }),
		"win-stay, lose-shift":       winStay(func(own, _ Throw) Throw { return own%throwCount + 1 }),
		"win-stay, lose-shift to it": winStay(func(_, other Throw) Throw { return beaters(other)[1] }),
	} {
		mean, lowest := edges(s, 20)
		t.Logf("%s: mean %.3f, lowest %.3f", name, mean, lowest)
		if lowest < 0.90 {
			t.Errorf("against %s the edge fell to %.3f, want at least 0.90", name, lowest)
		}
	}
}

func TestTheAdaptiveOpponentFindsAFavouriteThrow(t *testing.T) {
	for _, favourite := range Throws() {
		mean, _ := edges(func(_ int, _, _ Throw, chance *rand.Rand) Throw {
			if chance.Float64() < 0.4 {
				return favourite
			}
			return (favourite+Throw(chance.IntN(4)))%throwCount + 1
		}, 40)
		t.Logf("%s 40%% of the time: %.3f", favourite, mean)
		if mean < 0.17 {
			t.Errorf("against %s 40%% of the time the edge is %.3f, want at least 0.17", favourite, mean)
		}
	}
}

func TestTheAdaptiveOpponentHasNoEdgeOverChance(t *testing.T) {
	mean, _ := edges(uniform, 200)
	t.Logf("uniform: %+.4f", mean)
	if math.Abs(mean) > 0.015 {
		t.Errorf("against uniform throws the edge is %+.4f, want it within 0.015 of none", mean)
	}
}

func TestTheAdaptiveOpponentBeatsRecordedPeople(t *testing.T) {
	var adaptive, spock Tally
	people := rehearse.Corpus(t, "human-throws.tsv")[1:]
	for seed, line := range people {
		var throws []Throw
		for _, letter := range strings.ReplaceAll(strings.Split(line, "\t")[2], "-", "") {
			throws = append(throws, Throw(strings.IndexRune("RPS", letter)+1))
			spock.Add(Spock, throws[len(throws)-1])
		}
		_, computer := face(cycle(throws...), len(throws), uint64(seed))
		adaptive.Wins, adaptive.Losses = adaptive.Wins+computer.Wins, adaptive.Losses+computer.Losses
	}
	edge := func(of Tally) float64 { return float64(of.Wins-of.Losses) / float64(spock.Rounds()) }
	t.Logf("%d people, %d rounds: %.3f; always Spock: %.3f", len(people), spock.Rounds(), edge(adaptive), edge(spock))
	if len(people) != 192 || edge(adaptive) < 0.35 {
		t.Errorf("against %d people the edge is %.3f, want at least 0.35 against 192", len(people), edge(adaptive))
	}
}

func TestWorkingOutTheTablesGainsLittle(t *testing.T) {
	var copied Habits
	mean, _ := edges(func(round int, own, other Throw, chance *rand.Rand) Throw {
		if round == 0 {
			copied = Habits{}
		} else {
			copied.Learn(Adaptive, own, other)
		}
		return beaters(copied.Answer(chance.Uint64()))[0]
	}, 20)
	t.Logf("a player with a copy of the tables: %+.3f", mean)
	if mean < -0.15 {
		t.Errorf("against a player with a copy of the tables the edge is %+.3f, want at least -0.15", mean)
	}
}

func TestALeadOverSomeoneElseDoesNotPutTheAdaptiveOpponentOff(t *testing.T) {
	var habits Habits
	for range 20 {
		habits.Learn(Person, Rock, Lizard)
	}
	for luck := range uint64(throwCount) {
		if answer := habits.Answer(luck); answer.Against(Rock) != Win {
			t.Errorf("it answers Rock with %s", answer)
		}
	}
}

func TestTheAdaptiveOpponentFollowsAChangeOfHabit(t *testing.T) {
	habits, _ := face(cycle(Rock), 2000, 1)
	var computer Tally
	for round := range 50 {
		own, answer := []Throw{Scissors, Lizard}[round%2], habits.Answer(uint64(round))
		habits.Learn(Adaptive, own, answer)
		computer.Add(answer, own)
	}
	if computer.Wins < 40 {
		t.Errorf("it won %d of the 50 rounds after the change, want at least 40", computer.Wins)
	}
}

func TestWithNothingLearnedEveryThrowIsAsLikely(t *testing.T) {
	for luck, throw := range Throws() {
		if got := new(Habits).Answer(uint64(luck)); got != throw {
			t.Errorf("luck %d gave %s, want %s", luck, got, throw)
		}
	}
}

func TestHabitsHaveAFixedSmallSize(t *testing.T) {
	rows := 0
	for _, table := range tables {
		rows += table.rows
	}
	// Size counts only what is fixed, and is negative if there is a slice or a map.
	size := binary.Size(Habits{})
	t.Logf("%d bytes", size)
	if rows != rowCount || size < 0 || size > 2048 {
		t.Errorf("%d rows in room for %d, taking %d bytes", rows, rowCount, size)
	}
}

func TestWhatIsNoticedIsCountedExactly(t *testing.T) {
	var habits Habits
	// Every loss but the last is followed by a switch to Paper.
	for round := range 20 {
		opening := []Throw{Rock, Scissors, Lizard, Spock}[round%4]
		habits.Learn(Adaptive, Paper, Paper)
		habits.Learn(Adaptive, opening, beaters(opening)[0])
	}
	want := Habit{Cue: AfterOutcome, Outcome: Loss, Throw: Paper, Times: 19, Of: 19}
	if noticed := habits.Noticed(); len(noticed) == 0 || noticed[0] != want {
		t.Errorf("noticed %+v, want first %+v", noticed, want)
	}
}

func TestHabitsAreSeldomReadIntoChance(t *testing.T) {
	accused := 0
	for seed := range uint64(100) {
		if habits, _ := face(uniform, 100, seed); len(habits.Noticed()) > 0 {
			accused++
		}
	}
	t.Logf("%d of 100", accused)
	if accused > 15 {
		t.Errorf("habits were found in %d of 100 players who have none", accused)
	}
}

func BenchmarkAnswer(b *testing.B) {
	habits, _ := face(uniform, matchLength, 1)
	for b.Loop() {
		habits.Answer(1)
	}
}

func BenchmarkLearn(b *testing.B) {
	var habits Habits
	for round := 0; b.Loop(); round++ {
		habits.Learn(Adaptive, Throws()[round%5], Throws()[round%3])
	}
}
