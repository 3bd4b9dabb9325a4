// Package stats is the one account of who has done what: every average, best
// time, streak, profile and leaderboard is read from it.
//
// Each result is written once, under the id that its game has for the player.
// Merges, erasures and struck games are applied when results are added up, so
// undoing one loses nothing.
package stats

import (
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// A Ledger holds every result. The log's reader alone writes to it. It never
// reads a game or the club, so it may be asked while either is being read.
type Ledger struct {
	mu      sync.Mutex
	rulings *club.Rulings
	// version counts the changes, and so also puts results in the order of the log.
	version int

	bowling book[*bowled, bowlingSum, BowlingBoards]
	memory  book[finish, memorySum, MemoryBoards]
	rpsls   book[round, rpslsSum, RPSLSBoards]

	// careers are those of the players whose profiles were lately asked for.
	careers map[events.PlayerID]*career

	competitions map[events.Subject]*competition
	deals        map[events.Subject]*deal
	// timed lists the deals of each size in which the time counts, oldest first.
	timed   map[int][]*deal
	matches map[events.Subject]*match
}

// New returns a ledger with no results.
func New() *Ledger {
	return &Ledger{
		rulings: &club.Rulings{},
		bowling: newBook((*bowlingSum).add, (*bowlingSum).claims, bowlingBoards),
		memory:  newBook((*memorySum).add, (*memorySum).claims, memoryBoards),
		rpsls:   newBook((*rpslsSum).add, (*rpslsSum).claims, rpslsBoards),
		careers: map[events.PlayerID]*career{},

		competitions: map[events.Subject]*competition{},
		deals:        map[events.Subject]*deal{},
		timed:        map[int][]*deal{},
		matches:      map[events.Subject]*match{},
	}
}

// Follow puts the club's rulings in force.
func (l *Ledger) Follow(rulings *club.Rulings) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if rulings != l.rulings {
		l.rulings = rulings
		l.version++
		clear(l.bowling.pages)
		clear(l.memory.pages)
		clear(l.rpsls.pages)
		clear(l.careers)
	}
}

// Version goes up whenever a figure may have changed.
func (l *Ledger) Version() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.version
}

// Has reports whether there is a result to strike.
func (l *Ledger) Has(game club.GameRef) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.competitions[game.Subject]
	if game == (club.GameRef{Subject: game.Subject}) {
		return c != nil || l.deals[game.Subject] != nil || l.matches[game.Subject] != nil
	}
	return c.outing(game.Entry).game(game.Game) != nil
}

// Who is the player that a game's player counts as now, or empty for nobody.
func (l *Ledger) Who(player events.PlayerID) events.PlayerID {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.rulings.Who(player)
}

// A stamp says when a result was made: on which day, and where in the log.
type stamp struct {
	day   Day
	order int
}

func (s stamp) when() stamp { return s }

func (l *Ledger) stamp(day Day) stamp {
	l.version++
	return stamp{day: day, order: l.version}
}

func struck(rulings *club.Rulings, game club.GameRef) bool {
	_, is := rulings.Struck(game)
	return is
}

// entryOf is a map's value for a key. It makes the value, and the map, if there is none.
func entryOf[K comparable, V any](m *map[K]*V, key K) *V {
	if *m == nil {
		*m = map[K]*V{}
	}
	if (*m)[key] == nil {
		(*m)[key] = new(V)
	}
	return (*m)[key]
}
