package stats

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
)

// timesKept is how many best times are kept at each size, for a player and for the club.
const timesKept = 3

type memoryResults struct {
	results[finish, memorySum, MemoryBoards]
	ledger *Ledger
	deals  map[events.Subject]*deal
	// timed lists the times of each size that may stand among the best, oldest first.
	timed map[int][]finish
}

func newMemoryResults(l *Ledger) *memoryResults {
	return &memoryResults{newResults((*memorySum).add, (*memorySum).claims, memoryBoards), l, map[events.Subject]*deal{}, map[int][]finish{}}
}

// A deal is a game of Memory in which a board has been cleared.
type deal struct {
	memory.Terms
	ref club.GameRef
	// finishes are in the order in which they came. A race has only one until it is settled.
	finishes []finish
	settled  bool
}

func (d *deal) finishOf(seat int) (_ finish, has bool) {
	if i := slices.IndexFunc(d.finishes, func(f finish) bool { return f.Seat == seat }); i >= 0 {
		return d.finishes[i], true
	}
	return finish{}, false
}

// A finish is one player's result in a deal.
type finish struct {
	stamp
	at time.Time
	in *deal
	*memory.Result
}

func (f finish) ref() club.GameRef { return f.in.ref }

func (f finish) entry() LeaderboardRow {
	return LeaderboardRow{Value: int(f.Time.Milliseconds()), Of: f.in.Pairs, Game: f.in.ref, Day: f.day, order: f.order}
}

// take enters each seat's result once. A time that was set before its race was
// settled keeps its day and its order, and only gains its place.
func (m *memoryResults) take(change events.OutcomeChange) {
	now, is := change.Now.(*memory.Outcome)
	if !is {
		return
	}
	l, d := m.ledger, entryOf(&m.deals, change.Subject)
	if len(d.finishes) == len(now.Results) {
		return
	}
	d.Terms, d.ref, d.settled = now.Terms, club.GameRef{Subject: change.Subject}, now.Settled()
	known := len(d.finishes)
	for _, result := range now.Results {
		if earlier, has := d.finishOf(result.Seat); has {
			*earlier.Result = result
			m.forget(l.rulings.Who(result.Player))
			delete(l.careers, l.rulings.Who(result.Player))
		} else {
			d.finishes = append(d.finishes, finish{stamp: l.stamp(dayOf(change.At.Local())), at: change.At, in: d, Result: new(result)})
		}
	}
	for _, f := range d.finishes[known:] {
		if f.Ranked {
			m.timed[d.Pairs] = append(m.timed[d.Pairs], f)
		}
		m.write(f.Player, f, l.rulings)
		f.addTo(l.careerOf(f.Player))
	}
}

func (m *memoryResults) label(game club.GameRef) (label Label, has bool) {
	d := m.deals[game.Subject]
	if d == nil {
		return label, false
	}
	for _, f := range d.finishes {
		label.Players, label.Day = append(label.Players, f.Player), f.day
	}
	return label, game == d.ref
}

type memorySum struct {
	// times has the best at each size.
	times      map[int]Leaderboard
	wins       int
	fastestWin LeaderboardRow
}

func (sum *memorySum) add(f finish, rulings *club.Rulings) {
	if struck(rulings, f.in.ref) {
		return
	}
	if f.Won {
		sum.wins++
	}
	if !f.Ranked {
		return
	}
	if sum.times == nil {
		sum.times = map[int]Leaderboard{}
	}
	e := f.entry()
	e.Player = rulings.Who(f.Player)
	sum.times[e.Of] = keepFirst(sum.times[e.Of], e, lowest, timesKept)
	if f.Won {
		sum.fastestWin.keepBest(e, lowest)
	}
}

func (sum *memorySum) claims() (claims []claim) {
	for pairs, times := range sum.times {
		claims = append(claims, claim{contest{figure: bestTime, pairs: pairs}, times[0]})
		for _, e := range times {
			claims = append(claims, claim{contest{figure: anyTime, pairs: pairs}, e})
		}
	}
	if sum.wins > 0 {
		claims = append(claims, claim{contest{figure: wins}, LeaderboardRow{Value: sum.wins}})
	}
	if sum.fastestWin.exists() {
		claims = append(claims, claim{contest{figure: fastestWin}, sum.fastestWin})
	}
	return claims
}

// MemoryBoards rank the players of Memory.
type MemoryBoards struct {
	// Fastest has each player's best time at each size. Times has the three best there, whoever set them.
	Fastest, Times map[int]Leaderboard
	// Winners has the fastest race that each player won.
	Wins, Winners Leaderboard
}

func memoryBoards(all rankings) MemoryBoards {
	boards := MemoryBoards{
		Fastest: map[int]Leaderboard{}, Times: map[int]Leaderboard{},
		Wins: all.board(contest{figure: wins}), Winners: all.board(contest{figure: fastestWin}),
	}
	for c := range all {
		switch board := all.board(c); c.figure {
		case bestTime:
			boards.Fastest[c.pairs] = board
		case anyTime:
			boards.Times[c.pairs] = board[:min(len(board), timesKept)]
		default:
		}
	}
	return boards
}

// MemoryBoards are those of all time.
func (l *Ledger) MemoryBoards() MemoryBoards {
	defer l.lock()()
	return *l.memory.ranked(Span{}, l.rulings).boards
}

// MemoryRecord is a player's three best times at a size, and their wins at any.
func (l *Ledger) MemoryRecord(player events.PlayerID, pairs int) (times Leaderboard, wins int) {
	defer l.lock()()
	sum := l.memory.sum(Span{}, l.rulings.Who(player), l.rulings)
	times = slices.Clone(sum.times[pairs])
	times.givePlaces()
	return times, sum.wins
}

// Bettered says whether a seat's time was faster than any earlier one at its
// size that counts: of the same player, and of anyone.
func (l *Ledger) Bettered(game events.Subject, seat int) (own, all bool) {
	defer l.lock()()
	d := l.memory.deals[game]
	if d == nil || struck(l.rulings, d.ref) {
		return false, false
	}
	set, has := d.finishOf(seat)
	if !has || !set.Ranked {
		return false, false
	}
	asFast := func(f finish) bool {
		return f.Time <= set.Time && f.in.Pairs == d.Pairs && f.Ranked && !struck(l.rulings, f.in.ref) && l.rulings.Who(f.Player) != ""
	}
	// The two times of a race are compared with each other, whichever was set first.
	leads := func(finishes []finish) bool {
		first := slices.IndexFunc(finishes, func(f finish) bool { return f.Result == set.Result || f.in != d && asFast(f) })
		return first >= 0 && finishes[first].in == d
	}
	own = leads(l.memory.of(l.rulings.Who(set.Player), l.rulings))
	beaten := slices.ContainsFunc(d.finishes, func(f finish) bool { return f.Ranked && f.Time < set.Time })
	return own, own && !beaten && leads(l.memory.timed[d.Pairs])
}
