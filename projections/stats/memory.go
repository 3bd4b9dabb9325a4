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

func (f finish) entry() Entry {
	return Entry{Value: int(f.Time.Milliseconds()), Of: f.in.Pairs, Game: f.in.ref, Day: f.day, order: f.order}
}

// Flip takes in a game as it stands after a record, and counts it at the match that finishes it.
func (l *Ledger) Flip(subject events.Subject, g *memory.Game, at time.Time) {
	if g.Last.Deed != memory.Matches || !g.Finished() {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	d := &deal{Terms: g.Terms, ref: club.GameRef{Subject: subject}, at: at, results: g.Results()}
	l.deals[subject] = d
	if d.Mode.Timed() {
		l.timed[d.Pairs] = append(l.timed[d.Pairs], d)
	}
	for i, result := range d.results {
		f := finish{stamp: l.stamp(dayOf(at.Local())), in: d, Result: &d.results[i]}
		l.memory.write(result.Player, f, l.rulings)
		l.careerOf(result.Player).addFinish(f)
	}
}

type memorySum struct {
	// times has the best at each size.
	times      map[int]Board
	wins       int
	fastestWin Entry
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
		sum.times = map[int]Board{}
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
		claims = append(claims, claim{contest{figure: wins}, Entry{Value: sum.wins}})
	}
	if sum.fastestWin.exists() {
		claims = append(claims, claim{contest{figure: fastestWin}, sum.fastestWin})
	}
	return claims
}

// MemoryBoards rank the players of Memory.
type MemoryBoards struct {
	// Fastest has each player's best time at each size. Times has the three best there, whoever set them.
	Fastest, Times map[int]Board
	// Winners has the fastest race that each player won.
	Wins, Winners Board
}

func memoryBoards(all rankings) MemoryBoards {
	boards := MemoryBoards{
		Fastest: map[int]Board{}, Times: map[int]Board{},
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
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.memory.boards(Span{}, l.rulings)
}

// MemoryRecord is a player's three best times at a size, and their wins at any.
func (l *Ledger) MemoryRecord(player events.PlayerID, pairs int) (times Board, wins int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	sum := l.memory.sum(Span{}, l.rulings.Who(player), l.rulings)
	return slices.Clone(sum.times[pairs]), sum.wins
}

// Bettered says whether a seat's time was faster than any earlier one at its
// size that counts: of the same player, and of anyone.
func (l *Ledger) Bettered(game events.Subject, seat int) (own, all bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	d := l.deals[game]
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
	first := slices.IndexFunc(l.timed[d.Pairs], func(earlier *deal) bool {
		return earlier == d || slices.ContainsFunc(earlier.results, func(r memory.Result) bool { return asFast(earlier, r) })
	})
	return true, l.timed[d.Pairs][first] == d
}
