package tournament

import (
	"cmp"
	"slices"
)

// A Standing is how one entrant has done.
type Standing struct {
	Entrant int
	// Place is shared by those who did equally well. It is 0 while it is not settled.
	Place int
	// SoFar is their place as things stand.
	SoFar            int
	Won, Drawn, Lost int

	// merit orders the entrants, the highest first. It can still change while open is set.
	merit [2]int
	open  bool
}

// Standings has every entrant, the best so far first, and equals in seed order.
func (b *Bracket) Standings() []Standing {
	standings := make([]Standing, len(b.Entrants))
	for i := range standings {
		standings[i].Entrant = i + 1
	}
	for _, m := range b.Where((*Match).Over) {
		for side, entrant := range m.Sides {
			switch {
			case entrant == Nobody:
			case m.Winner == side+1:
				standings[entrant-1].Won++
			case m.Verdict == Verdict{By: ByPlay}:
				standings[entrant-1].Drawn++
			default:
				standings[entrant-1].Lost++
			}
		}
	}
	if b.Format == RoundRobin {
		b.weighByWins(standings)
	} else {
		b.weighByRounds(standings)
	}
	better := func(x, y Standing) int { return cmp.Or(y.merit[0]-x.merit[0], y.merit[1]-x.merit[1]) }
	slices.SortStableFunc(standings, better)
	for i, s := range standings {
		if standings[i].SoFar = i + 1; i > 0 && better(s, standings[i-1]) == 0 {
			standings[i].SoFar = standings[i-1].SoFar
		}
		if !s.open && !b.SigningUp {
			standings[i].Place = standings[i].SoFar
		}
	}
	return standings
}

// weighByWins goes by wins, and then by the wins among those who have as many.
func (b *Bracket) weighByWins(standings []Standing) {
	for _, m := range b.Where(func(m *Match) bool { return m.Winner != 0 }) {
		if standings[m.Sides[0]-1].Won == standings[m.Sides[1]-1].Won {
			standings[m.Victor()-1].merit[1]++
		}
	}
	over := b.Over()
	for i, s := range standings {
		standings[i].merit[0], standings[i].open = s.Won, !over
	}
}

// weighByRounds goes by the round that an entrant reached. Their place is settled once that round is over.
func (b *Bracket) weighByRounds(standings []Standing) {
	unfinished := b.Where(func(m *Match) bool { return !m.Over() })
	for _, m := range b.Matches {
		for side, entrant := range m.Sides {
			if entrant <= 0 {
				continue
			}
			s := &standings[entrant-1]
			s.open = slices.ContainsFunc(unfinished, func(other *Match) bool {
				return other.stage() <= m.stage() && (m.Number < len(b.Matches) || !other.ForThird())
			})
			if s.merit = [2]int{m.stage()}; m.Winner == side+1 {
				s.merit[1]++
			}
		}
	}
}

// stage is the round that a match's loser goes out in. Those who play for third went out in the semi-finals.
func (p pairing) stage() int {
	if p.ForThird() {
		return p.Round - 1
	}
	return p.Round
}

// Champions are those in first place, once that is settled. A final that both sides withdrew from leaves none.
func (b *Bracket) Champions() (champions []int) {
	if b.SigningUp || b.Abandoned || b.Format != RoundRobin && b.Matches[len(b.Matches)-1].Winner == 0 {
		return nil
	}
	for _, s := range b.Standings() {
		if s.Place == 1 && s.Won > 0 {
			champions = append(champions, s.Entrant)
		}
	}
	return champions
}
