package rota

import (
	"math/rand/v2"
	"slices"
)

// A cycle has one round fewer than two for each pair, so a team that is on no pair
// more than twice is also on every pair at least once.
const mostVisits = 2

// A counter holds a team's visits to a pair, and the penalty for one too many.
type counter struct{ visits, penalty int }

// A tally has a plan's counters by team and pair. Those a turn apart are the same counter.
type tally [][]*counter

func newTally(p *plan) (t tally, counters []*counter) {
	for range 2 * p.pairs {
		t = append(t, make([]*counter, p.pairs))
	}
	for team := range t {
		for pair := range p.pairs {
			if t[team][pair] != nil {
				continue
			}
			c := &counter{penalty: 1}
			if team >= 2*p.ring && pair == p.ring {
				// A fixed team on the fixed pair would be there at every turn.
				c.visits = mostVisits
			}
			for turns := range p.ring {
				turnedTeam, turnedPair := p.turn(team, pair, turns)
				t[turnedTeam][turnedPair] = c
			}
			counters = append(counters, c)
		}
	}
	return t, counters
}

// balance moves matches between pairs until no team is on a pair more than twice,
// and reports whether it succeeded. A counter's penalty grows while it is too high,
// which forces the search out of a dead end, and then wears off.
func (p *plan) balance(random *rand.Rand) bool {
	t, counters := newTally(p)
	rows := slices.Concat(p.full, p.single)
	for _, r := range rows {
		random.Shuffle(len(r), func(i, j int) { r[i], r[j] = r[j], r[i] })
		for pair, m := range r {
			t.add(m, pair, 1)
		}
	}
	for sweep := range 20 * p.pairs * p.pairs {
		for _, r := range rows {
			for pair, m := range r {
				if t.crowded(m, pair) {
					t.move(r, pair, random)
				}
			}
		}
		balanced, wearOff := true, sweep%(2*p.pairs) == 0
		for _, c := range counters {
			if c.visits > mostVisits {
				c.penalty++
				balanced = false
			} else if wearOff {
				c.penalty = (c.penalty + 1) / 2
			}
		}
		if balanced {
			return true
		}
	}
	return false
}

// move swaps a match with the one that lowers the penalties most. It also takes a
// swap that gains nothing, because a better one may follow.
func (t tally) move(r row, from int, random *rand.Rand) {
	m := r[from]
	t.add(m, from, -1)
	a, b := t[m[0]], t[m[1]] // Teams a and b would change places with c and d.
	best, bestCost := from, a[from].cost(1)+b[from].cost(1)+1
	to := random.IntN(len(r)) // A fixed start would settle ties alike and repeat the same swaps.
	for range r {
		if to++; to == len(r) {
			to = 0
		}
		cost := a[to].cost(1) + b[to].cost(1)
		if other := r[to]; other != (match{}) {
			c, d := t[other[0]], t[other[1]]
			cost += c[from].cost(1) + d[from].cost(1) - c[to].cost(0) - d[to].cost(0)
		}
		if cost < bestCost && to != from {
			best, bestCost = to, cost
		}
	}
	t.add(m, best, 1)
	t.add(r[best], best, -1)
	t.add(r[best], from, 1)
	r[from], r[best] = r[best], m
}

func (t tally) add(m match, pair, visits int) {
	if m != (match{}) {
		t[m[0]][pair].visits += visits
		t[m[1]][pair].visits += visits
	}
}

func (t tally) crowded(m match, pair int) bool {
	return m != (match{}) && max(t[m[0]][pair].visits, t[m[1]][pair].visits) > mostVisits
}

// cost is the penalty that the counter would charge with this many more visits.
func (c *counter) cost(more int) int {
	penalty := c.penalty
	if c.visits+more <= mostVisits {
		penalty = 0
	}
	return penalty
}
