package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A line is one result of one player.
type line interface {
	when() stamp
	ref() club.GameRef
}

// A book holds one kind of game's lines. It keeps what they add up to, S for a
// player and B for the club, until a change makes that wrong. So a new result
// costs one addition, and a corrected one costs its own player's lines.
type book[L line, S, B any] struct {
	lines map[events.PlayerID][]L
	pages map[Span]*page[S, B]

	add    func(sum *S, line L, rulings *club.Rulings)
	claims func(sum *S) []claim
	gather func(rankings) B
}

// A page is what has been added up for one span of days. Whatever is missing
// from it is added up when it is asked for.
type page[S, B any] struct {
	sums map[events.PlayerID]*S
	// claims are what each player has in the rankings. Those of the unranked are out of date.
	claims   map[events.PlayerID][]claim
	unranked map[events.PlayerID]bool
	rankings rankings
	boards   *B
}

// mostPages leaves room for the three periods, and lets go of those of past days.
const mostPages = 6

func newBook[L line, S, B any](add func(*S, L, *club.Rulings), claims func(*S) []claim, gather func(rankings) B) book[L, S, B] {
	return book[L, S, B]{lines: map[events.PlayerID][]L{}, pages: map[Span]*page[S, B]{}, add: add, claims: claims, gather: gather}
}

// write enters a line. A guest has no id, and so no lines.
func (b *book[L, S, B]) write(player events.PlayerID, line L, rulings *club.Rulings) {
	if player == "" {
		return
	}
	b.lines[player] = append(b.lines[player], line)
	player = rulings.Who(player)
	for span, p := range b.pages {
		if !span.has(line.when().day) {
			continue
		}
		p.unranked[player] = true
		if sum := p.sums[player]; sum != nil {
			b.add(sum, line, rulings)
		}
	}
}

// forget drops what a player's lines added up to, because one has changed.
func (b *book[L, S, B]) forget(player events.PlayerID) {
	for _, p := range b.pages {
		p.unranked[player] = true
		delete(p.sums, player)
	}
}

// of is a player's lines with those of everyone merged into them, oldest first. It must not be changed.
func (b *book[L, S, B]) of(player events.PlayerID, rulings *club.Rulings) (lines []L) {
	selves := rulings.Selves(player)
	if len(selves) == 1 {
		return b.lines[player]
	}
	for _, self := range selves {
		lines = append(lines, b.lines[self]...)
	}
	slices.SortFunc(lines, func(a, b L) int { return cmp.Compare(a.when().order, b.when().order) })
	return lines
}

func (b *book[L, S, B]) page(span Span, rulings *club.Rulings) *page[S, B] {
	if p := b.pages[span]; p != nil {
		return p
	}
	if len(b.pages) == mostPages {
		clear(b.pages)
	}
	p := &page[S, B]{sums: map[events.PlayerID]*S{}, claims: map[events.PlayerID][]claim{}, unranked: map[events.PlayerID]bool{}, rankings: rankings{}}
	for player := range b.lines {
		p.unranked[rulings.Who(player)] = true
	}
	b.pages[span] = p
	return p
}

func (b *book[L, S, B]) sum(span Span, player events.PlayerID, rulings *club.Rulings) *S {
	p := b.page(span, rulings)
	sum := p.sums[player]
	if sum != nil {
		return sum
	}
	sum = new(S)
	for _, line := range b.of(player, rulings) {
		if span.has(line.when().day) {
			b.add(sum, line, rulings)
			p.sums[player] = sum
		}
	}
	return sum
}

// ranked is a page with everyone's sum, and everyone in their place.
func (b *book[L, S, B]) ranked(span Span, rulings *club.Rulings) *page[S, B] {
	p := b.page(span, rulings)
	if len(p.unranked) == 0 && p.boards != nil {
		return p
	}
	for player := range p.unranked {
		for i := range p.claims[player] {
			p.rankings.withdraw(&p.claims[player][i])
		}
		claims := b.claims(b.sum(span, player, rulings))
		for i := range claims {
			claims[i].Player = player
			p.rankings.enter(&claims[i])
		}
		p.claims[player] = claims
	}
	// A cleared map would keep its size, and take as long to go through.
	p.unranked, p.boards = map[events.PlayerID]bool{}, new(b.gather(p.rankings))
	return p
}

func (b *book[L, S, B]) boards(span Span, rulings *club.Rulings) B {
	return *b.ranked(span, rulings).boards
}
