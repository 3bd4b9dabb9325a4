package stats

import (
	"cmp"
	"math"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A line is one result of one player.
type line interface {
	when() stamp
	ref() club.GameRef
	addTo(*career)
	// played is its whole game, as a player's list of games has it.
	played(l *Ledger, player events.PlayerID) Played
}

// results holds one kind of game's lines. It keeps what they add up to, S for a
// player and B for the club, until a change makes that wrong. So a new result
// costs one addition, and a corrected one costs its own player's lines.
type results[L line, S, B any] struct {
	lines   map[events.PlayerID][]L
	periods map[Span]*periodTotals[S, B]

	add    func(sum *S, line L, rulings *club.Rulings)
	claims func(sum *S) []claim
	gather func(rankings) B
}

// periodTotals are what has been added up for one span of days. Whatever is
// missing from them is added up when it is asked for.
type periodTotals[S, B any] struct {
	sums map[events.PlayerID]*S
	// claims are what each player has in the rankings. Those of the unranked are out of date.
	claims   map[events.PlayerID][]claim
	unranked map[events.PlayerID]bool
	rankings rankings
	boards   *B
}

// mostPeriods leaves room for the three periods, and lets go of those of past days.
const mostPeriods = 6

func newResults[L line, S, B any](add func(*S, L, *club.Rulings), claims func(*S) []claim, gather func(rankings) B) results[L, S, B] {
	return results[L, S, B]{lines: map[events.PlayerID][]L{}, periods: map[Span]*periodTotals[S, B]{}, add: add, claims: claims, gather: gather}
}

// write enters a line. A guest has no id, and so no lines.
func (r *results[L, S, B]) write(player events.PlayerID, line L, rulings *club.Rulings) {
	if player == "" {
		return
	}
	r.lines[player] = append(r.lines[player], line)
	player = rulings.Who(player)
	for span, p := range r.periods {
		if !span.has(line.when().day) {
			continue
		}
		p.unranked[player] = true
		if sum := p.sums[player]; sum != nil {
			r.add(sum, line, rulings)
		}
	}
}

// forget drops what a player's lines added up to, because one has changed.
func (r *results[L, S, B]) forget(player events.PlayerID) {
	for _, p := range r.periods {
		p.unranked[player] = true
		delete(p.sums, player)
	}
}

// of is a player's lines with those of everyone merged into them, oldest first. It must not be changed.
func (r *results[L, S, B]) of(player events.PlayerID, rulings *club.Rulings) (lines []L) {
	selves := rulings.Selves(player)
	if len(selves) == 1 {
		return r.lines[player]
	}
	for _, self := range selves {
		lines = append(lines, r.lines[self]...)
	}
	slices.SortFunc(lines, func(a, b L) int { return cmp.Compare(a.when().order, b.when().order) })
	return lines
}

func (r *results[L, S, B]) period(span Span, rulings *club.Rulings) *periodTotals[S, B] {
	if p := r.periods[span]; p != nil {
		return p
	}
	if len(r.periods) == mostPeriods {
		clear(r.periods)
	}
	p := &periodTotals[S, B]{sums: map[events.PlayerID]*S{}, claims: map[events.PlayerID][]claim{}, unranked: map[events.PlayerID]bool{}, rankings: rankings{}}
	for player := range r.lines {
		p.unranked[rulings.Who(player)] = true
	}
	r.periods[span] = p
	return p
}

func (r *results[L, S, B]) sum(span Span, player events.PlayerID, rulings *club.Rulings) *S {
	p := r.period(span, rulings)
	sum := p.sums[player]
	if sum != nil {
		return sum
	}
	sum = new(S)
	for _, line := range r.of(player, rulings) {
		if span.has(line.when().day) {
			r.add(sum, line, rulings)
			p.sums[player] = sum
		}
	}
	return sum
}

// rank puts up to so many players in their places, and reports whether any are left.
func (r *results[L, S, B]) rank(span Span, rulings *club.Rulings, most int) (more bool) {
	p := r.period(span, rulings)
	if len(p.unranked) == 0 {
		return false
	}
	for player := range p.unranked {
		if most--; most < 0 {
			return true
		}
		for i := range p.claims[player] {
			p.rankings.withdraw(&p.claims[player][i])
		}
		claims := r.claims(r.sum(span, player, rulings))
		for i := range claims {
			claims[i].Player = player
			p.rankings.enter(&claims[i])
		}
		p.claims[player], p.boards = claims, nil
		delete(p.unranked, player)
	}
	// An emptied map would keep its size, and take as long to go through.
	p.unranked = map[events.PlayerID]bool{}
	return false
}

// ranked has everyone's sum, and everyone in their place.
func (r *results[L, S, B]) ranked(span Span, rulings *club.Rulings) *periodTotals[S, B] {
	r.rank(span, rulings, math.MaxInt)
	p := r.period(span, rulings)
	if p.boards == nil {
		p.boards = new(r.gather(p.rankings))
	}
	return p
}

func (r *results[L, S, B]) reset() { clear(r.periods) }

func (r *results[L, S, B]) addTo(c *career) {
	for _, line := range r.of(c.player, c.rulings) {
		line.addTo(c)
	}
}
