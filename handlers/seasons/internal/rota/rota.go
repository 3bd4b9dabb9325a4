// Package rota makes a league's round-robin schedule, with the lanes shared out fairly.
package rota

import "math/rand/v2"

// A Pair is the teams on a pair of lanes, numbered from 1. A 0 is the bye.
type Pair struct{ Odd, Even int }

// Rounds returns count rounds for 2 to 64 teams, each with its pairs in lane
// order. The same number of teams always gets the same schedule.
//
// In each cycle everyone meets once, and a team is on every pair once or twice
// and on the odd lane half of the time. No team stays on a pair for two rounds
// running, even between cycles. Alternate cycles swap the odd and even lanes.
//
// No schedule does all that for 2, 3, 4 or 6 teams. With 2, 3 or 4, some teams stay
// on a pair. With 4 or 6, one team in each cycle is on a pair three times.
func Rounds(teams, count int) [][]Pair {
	// Any seed gives a fair schedule. This one is quick for the largest leagues.
	random := rand.New(rand.NewPCG(28, 0))
	var cycle [][]Pair
	if teams <= mostInSmallLeague {
		cycle = smallCycle(teams)
	} else {
		cycle = plannedCycle(teams, random)
	}
	shift := shiftBetweenCycles(cycle, random)

	rounds := make([][]Pair, count)
	for i := copy(rounds, cycle); i < count; i++ {
		rounds[i] = shifted(rounds[i-len(cycle)], shift)
	}
	return rounds
}

// A balanced plan may have no good order of rounds, so it can take a few.
func plannedCycle(teams int, random *rand.Rand) [][]Pair {
	for {
		if p := newPlan(teams); p.balance(random) {
			if cycle := p.expand(); order(cycle, random) {
				return cycle
			}
		}
	}
}

// A match is two teams, numbered from 0. With an odd number of teams, the bye is
// one more after the last.
type match [2]int

// Going through a team's opponents by number, its lane alternates, which gives it
// half of each. The bye comes last, so this also holds if the bye is not counted.
func (m match) onLanes(teams int) Pair {
	low, high := min(m[0], m[1])+1, max(m[0], m[1])+1
	lowIsOdd := (low+high)%2 == 1
	if high > teams {
		high = 0
	}
	if lowIsOdd {
		return Pair{Odd: low, Even: high}
	}
	return Pair{Odd: high, Even: low}
}
