package rota

import (
	"math/rand/v2"
	"slices"
)

// shared counts the teams in both pairs. The bye is no team.
func (p Pair) shared(other Pair) (count int) {
	if p.Odd != 0 && (p.Odd == other.Odd || p.Odd == other.Even) {
		count++
	}
	if p.Even != 0 && (p.Even == other.Odd || p.Even == other.Even) {
		count++
	}
	return count
}

// stays counts the teams that are on the same pair in both rounds.
func stays(one, other []Pair) (count int) {
	for i, pair := range one {
		count += pair.shared(other[i])
	}
	return count
}

// order rearranges the rounds so that no team stays on a pair from one to the next,
// and reports whether it succeeded. It reverses runs of rounds, because only the two
// ends of a run get new neighbours.
func order(cycle [][]Pair, random *rand.Rand) bool {
	between := func(i, j int) int {
		if i < 0 || j == len(cycle) {
			return 0
		}
		return stays(cycle[i], cycle[j])
	}
	total := 0
	for i := range cycle {
		total += between(i, i+1)
	}
	for step := 0; total > 0 && step < 2*len(cycle)*len(cycle); step++ {
		i, j := random.IntN(len(cycle)), random.IntN(len(cycle))
		i, j = min(i, j), max(i, j)
		change := between(i-1, j) + between(i, j+1) - between(i-1, i) - between(j, j+1)
		if change <= 0 {
			slices.Reverse(cycle[i : j+1])
			total += change
		}
	}
	return total == 0
}

// shiftBetweenCycles finds where each pair's matches go in the next cycle, so that
// few teams stay on a pair as it begins. From three pairs up, about one shift
// in eight lets every team move.
func shiftBetweenCycles(cycle [][]Pair, random *rand.Rand) []int {
	const tries = 500
	first, last := cycle[0], cycle[len(cycle)-1]

	// Moving everyone along wins a tie, so that no team of four keeps one pair all season.
	best := make([]int, len(first))
	for i := range best {
		best[i] = (i + 1) % len(best)
	}
	for try := 0; try < tries && stays(last, shifted(first, best)) > 0; try++ {
		shift := random.Perm(len(first))
		if stays(last, shifted(first, shift)) < stays(last, shifted(first, best)) {
			best = shift
		}
	}
	return best
}

// shifted returns the round as it is a cycle later, with odd and even lanes swapped.
func shifted(round []Pair, shift []int) []Pair {
	later := make([]Pair, len(round))
	for i, pair := range round {
		later[shift[i]] = Pair{Odd: pair.Even, Even: pair.Odd}
	}
	return later
}
