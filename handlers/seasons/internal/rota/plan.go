package rota

// A row has a place for each pair of lanes. An empty place holds the zero match.
type row []match

// A plan is a cycle in short form, because a whole cycle is too large to search.
//
// Teams 0 to ring-1 form one ring, the next as many teams form a second, and
// pairs 0 to ring-1 form a third. A turn moves all three rings on by one place,
// and leaves any other teams and pairs fixed. The cycle is every turn of every
// row, so a plan that is fair to one team of a ring is fair to them all.
type plan struct {
	teams, pairs, ring int
	full               []row // Each turn of a full row is a round.
	single             []row // These hold one match, whose turns make up one round.
}

func newPlan(teams int) *plan {
	p := &plan{teams: teams, pairs: (teams + 1) / 2}
	if p.pairs%2 == 1 {
		p.fillOddPairs()
	} else {
		p.fillEvenPairs()
	}
	return p
}

func (p *plan) fillOddPairs() {
	p.ring = p.pairs
	p.full = []row{append(p.withinRings(), match{p.a(0), p.b(0)})}
	for x := 1; x < p.ring; x++ {
		p.addSingle(match{p.a(0), p.b(x)})
	}
}

// A ring must be of odd size, so two teams and one pair stay fixed.
func (p *plan) fillEvenPairs() {
	p.ring = p.pairs - 1
	fixed := 2 * p.ring
	within := append(p.withinRings(), match{fixed, p.a(0)}, match{fixed + 1, p.b(0)})
	var across row
	for x := 1; x < p.ring; x++ {
		across = append(across, match{p.a(x), p.b(2 * x)})
	}
	across = append(across, match{fixed, p.b(0)}, match{fixed + 1, p.a(0)})

	// The fixed pair takes a match from each row, and needs two teams of each ring
	// in all. Trading the matches of a(1), a(-1), b(2) and b(-2) allows that.
	within[0], across[0] = across[0], within[0]
	within[3], across[p.ring-2] = across[p.ring-2], within[3]
	p.full = []row{within, across}
	p.addSingle(match{p.a(0), p.b(0)})
}

// The turns of these matches bring together every two teams of the same ring.
func (p *plan) withinRings() (matches row) {
	for x := 1; x <= p.ring/2; x++ {
		matches = append(matches, match{p.a(x), p.a(-x)}, match{p.b(x), p.b(-x)})
	}
	return matches
}

func (p *plan) addSingle(m match) {
	single := make(row, p.ring)
	single[0] = m
	p.single = append(p.single, single)
}

// The teams at place x of the first and second rings are a(x) and b(x).
func (p *plan) a(x int) int { return (x + p.ring) % p.ring }
func (p *plan) b(x int) int { return p.ring + p.a(x) }

func (p *plan) turn(team, pair, turns int) (turnedTeam, turnedPair int) {
	if team < 2*p.ring {
		team += (team+turns)%p.ring - team%p.ring
	}
	if pair < p.ring {
		pair = (pair + turns) % p.ring
	}
	return team, pair
}

// expand returns the rounds of the cycle, in no useful order.
func (p *plan) expand() (cycle [][]Pair) {
	for _, full := range p.full {
		for turns := range p.ring {
			round := make([]Pair, p.pairs)
			p.place(round, full, turns)
			cycle = append(cycle, round)
		}
	}
	for _, single := range p.single {
		round := make([]Pair, p.pairs)
		if p.ring < p.pairs {
			round[p.ring] = match{2 * p.ring, 2*p.ring + 1}.onLanes(p.teams)
		}
		for turns := range p.ring {
			p.place(round, single, turns)
		}
		cycle = append(cycle, round)
	}
	return cycle
}

func (p *plan) place(round []Pair, matches row, turns int) {
	for pair, m := range matches {
		if m != (match{}) {
			one, turned := p.turn(m[0], pair, turns)
			other, _ := p.turn(m[1], pair, turns)
			round[turned] = match{one, other}.onLanes(p.teams)
		}
	}
}
