package stats

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A line is one result of one player.
type line interface{ when() stamp }

// A book holds one kind of game's lines. It keeps what they add up to, S for a
// player and B for the club, until a change makes that wrong. So a new result
// costs one addition, and a corrected one costs its own player's lines.
type book[L line, S, B any] struct {
	lines map[events.PlayerID][]L
	pages map[Span]*page[S, B]

	add  func(sum *S, line L, rulings *club.Rulings)
	rank func(sums map[events.PlayerID]*S) B
}

// A page is what has been added up for one span of days. Whatever is missing
// from it is added up when it is asked for.
type page[S, B any] struct {
	sums   map[events.PlayerID]*S
	boards *B
}

// mostPages leaves room for the three periods, and lets go of those of past days.
const mostPages = 6

func newBook[L line, S, B any](add func(*S, L, *club.Rulings), rank func(map[events.PlayerID]*S) B) book[L, S, B] {
	return book[L, S, B]{lines: map[events.PlayerID][]L{}, pages: map[Span]*page[S, B]{}, add: add, rank: rank}
}

// write enters a line. A guest has no id, and so no lines.
func (b *book[L, S, B]) write(player events.PlayerID, line L, rulings *club.Rulings) {
	if player == "" {
		return
	}
	b.lines[player] = append(b.lines[player], line)
	for span, p := range b.pages {
		p.boards = nil
		if sum := p.sums[rulings.Who(player)]; sum != nil && span.has(line.when().day) {
			b.add(sum, line, rulings)
		}
	}
}

// forget drops what a player's lines added up to, because one has changed.
func (b *book[L, S, B]) forget(player events.PlayerID) {
	for _, p := range b.pages {
		p.boards = nil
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

func (b *book[L, S, B]) page(span Span) *page[S, B] {
	if b.pages[span] == nil {
		if len(b.pages) == mostPages {
			clear(b.pages)
		}
		b.pages[span] = &page[S, B]{sums: map[events.PlayerID]*S{}}
	}
	return b.pages[span]
}

func (b *book[L, S, B]) sum(span Span, player events.PlayerID, rulings *club.Rulings) *S {
	p := b.page(span)
	sum := p.sums[player]
	if sum != nil {
		return sum
	}
	sum = new(S)
	lines := b.of(player, rulings)
	for _, line := range lines {
		if span.has(line.when().day) {
			b.add(sum, line, rulings)
		}
	}
	if len(lines) > 0 {
		p.sums[player] = sum
	}
	return sum
}

// sums has the sum of everyone who has a line.
func (b *book[L, S, B]) sums(span Span, rulings *club.Rulings) map[events.PlayerID]*S {
	for player := range b.lines {
		b.sum(span, rulings.Who(player), rulings)
	}
	return b.page(span).sums
}

func (b *book[L, S, B]) boards(span Span, rulings *club.Rulings) B {
	p := b.page(span)
	if p.boards == nil {
		p.boards = new(b.rank(b.sums(span, rulings)))
	}
	return *p.boards
}
