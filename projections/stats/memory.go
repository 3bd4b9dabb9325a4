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
	// timed lists the deals of each size in which the time counts, oldest first.
	timed map[int][]*deal
}

func newMemoryResults(l *Ledger) *memoryResults {
	return &memoryResults{newResults((*memorySum).add, (*memorySum).claims, memoryBoards), l, map[events.Subject]*deal{}, map[int][]*deal{}}
}

// A deal is a finished game of Memory.
type deal struct {
	memory.Terms
	ref     club.GameRef
	at      time.Time
	results []memory.Result
}

// A finish is one player's result in a deal.
type finish struct {
	stamp
	in *deal
	*memory.Result
}

func (f finish) ref() club.GameRef { return f.in.ref }

func (f finish) entry() LeaderboardRow {
	return LeaderboardRow{Value: int(f.Time.Milliseconds()), Of: f.in.Pairs, Game: f.in.ref, Day: f.day, order: f.order}
}

// take counts a game once, since its outcome never changes.
func (m *memoryResults) take(change events.OutcomeChange) {
	now, is := change.Now.(*memory.Outcome)
	if !is || m.deals[change.Subject] != nil {
		return
	}
	d := &deal{Terms: now.Terms, ref: club.GameRef{Subject: change.Subject}, at: change.At, results: now.Results}
	m.deals[change.Subject] = d
	if d.Mode.Timed() {
		m.timed[d.Pairs] = append(m.timed[d.Pairs], d)
	}
	for i, result := range d.results {
		f := finish{stamp: m.ledger.stamp(dayOf(d.at.Local())), in: d, Result: &d.results[i]}
		m.write(result.Player, f, m.ledger.rulings)
		f.addTo(m.ledger.careerOf(result.Player))
	}
}

func (m *memoryResults) label(game club.GameRef) (label Label, has bool) {
	d := m.deals[game.Subject]
	if d == nil {
		return label, false
	}
	for _, result := range d.results {
		label.Players = append(label.Players, result.Player)
	}
	label.Day = dayOf(d.at.Local())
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
	result := d.results[slices.IndexFunc(d.results, func(r memory.Result) bool { return r.Seat == seat })]
	if !result.Ranked {
		return false, false
	}
	asFast := func(in *deal, other memory.Result) bool {
		return other.Time <= result.Time && in.Pairs == d.Pairs && other.Ranked && !struck(l.rulings, in.ref) && l.rulings.Who(other.Player) != ""
	}
	for _, f := range l.memory.of(l.rulings.Who(result.Player), l.rulings) {
		if own = f.in == d; own || asFast(f.in, *f.Result) {
			break
		}
	}
	if !own || result.Place > 1 && d.results[0].Ranked {
		return own, false
	}
	first := slices.IndexFunc(l.memory.timed[d.Pairs], func(earlier *deal) bool {
		return earlier == d || slices.ContainsFunc(earlier.results, func(r memory.Result) bool { return asFast(earlier, r) })
	})
	return true, l.memory.timed[d.Pairs][first] == d
}
