package rota

// Leagues up to this size are too small for a plan, but quick to search in full.
const mostInSmallLeague = 8

// A search fills a cycle one match at a time, and backs out of dead ends.
type search struct {
	teams  int
	cycle  [][]Pair
	met    [mostInSmallLeague][mostInSmallLeague]bool     // By the two teams, the lower first.
	busy   [mostInSmallLeague][mostInSmallLeague - 1]bool // By team and round.
	visits [mostInSmallLeague][mostInSmallLeague / 2]int  // By team and pair.
}

// smallCycle returns a cycle with the fewest faults possible. It is a fault for a
// team to stay on a pair, or to be on it a third time.
func smallCycle(teams int) [][]Pair {
	pairs := (teams + 1) / 2
	s := search{teams: teams}
	for range 2*pairs - 1 {
		s.cycle = append(s.cycle, make([]Pair, pairs))
	}
	for allowed := 0; ; allowed++ {
		if s.fill(0, 0, allowed) {
			return s.cycle
		}
	}
}

// fill completes the cycle from this round and pair, within the faults allowed.
func (s *search) fill(round, pair, allowed int) bool {
	pairs := len(s.cycle[0])
	switch {
	case allowed < 0:
		return false
	case round == len(s.cycle):
		return true
	case pair == pairs:
		return s.fill(round+1, 0, allowed)
	}
	for one := range 2 * pairs {
		for other := one + 1; other < 2*pairs; other++ {
			if s.met[one][other] || s.busy[one][round] || s.busy[other][round] {
				continue
			}
			m := match{one, other}
			s.cycle[round][pair] = m.onLanes(s.teams)
			faults := s.faults(m, round, pair)
			s.book(m, round, pair, 1)
			if s.fill(round, pair+1, allowed-faults) {
				return true
			}
			s.book(m, round, pair, -1)
		}
	}
	return false
}

func (s *search) faults(m match, round, pair int) (count int) {
	for _, team := range m {
		if team < s.teams && s.visits[team][pair] >= mostVisits {
			count++
		}
	}
	if round > 0 {
		count += m.onLanes(s.teams).shared(s.cycle[round-1][pair])
	}
	return count
}

func (s *search) book(m match, round, pair, change int) {
	s.met[m[0]][m[1]] = change > 0
	for _, team := range m {
		s.busy[team][round] = change > 0
		s.visits[team][pair] += change
	}
}
