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

// A Ledger holds every result. It never reads a game or the club, so it may be
// asked while either is being read.
type Ledger struct {
	// inbox has the changes that came while the ledger was being asked, so that
	// the log's reader never waits for a question. The next question takes them in.
	inboxMu sync.Mutex
	inbox   []func()

	mu      sync.Mutex
	rulings *club.Rulings
	// version counts the changes, and so also puts results in the order of the log.
	version int
	games   map[events.Kind]game
	eachGame
	// careers are those of the players whose profiles were lately asked for.
	careers map[events.PlayerID]*career
}

// A game is one kind's results, as the code that they all share knows them.
type game interface {
	take(events.OutcomeChange)
	label(club.GameRef) (_ Label, has bool)
	// list has a player's games that a filter takes, in any order.
	list(events.PlayerID, Filter) []Played

	// Embedding results gives it these.
	addTo(*career)
	rank(span Span, rulings *club.Rulings, most int) (more bool)
	reset()
}

func (l *Ledger) send(change func()) {
	l.inboxMu.Lock()
	l.inbox = append(l.inbox, change)
	l.inboxMu.Unlock()
	if l.mu.TryLock() {
		defer l.mu.Unlock()
		l.catchUp()
	}
}

// lock holds the ledger still, with every change so far in it.
func (l *Ledger) lock() (unlock func()) {
	l.mu.Lock()
	l.catchUp()
	return l.mu.Unlock
}

func (l *Ledger) catchUp() {
	l.inboxMu.Lock()
	changes := l.inbox
	l.inbox = nil
	l.inboxMu.Unlock()
	for _, change := range changes {
		change()
	}
}

// Take replaces a subject's results with its outcome, so a correction is never added on top.
func (l *Ledger) Take(change events.OutcomeChange) { l.takeAs(change.Subject.Kind(), change) }

func (l *Ledger) takeAs(kind events.Kind, change events.OutcomeChange) {
	if g, counted := l.games[kind]; counted {
		l.send(func() { g.take(change) })
	}
}

// Follow puts the club's rulings in force.
func (l *Ledger) Follow(rulings *club.Rulings) {
	l.send(func() {
		if rulings != l.rulings {
			l.rulings = rulings
			l.version++
			for _, g := range l.games {
				g.reset()
			}
			clear(l.careers)
		}
	})
}

// Version goes up whenever a figure may have changed.
func (l *Ledger) Version() int {
	defer l.lock()()
	return l.version
}

// A Label says which game a reference is to.
type Label struct {
	// Title is an official competition's name.
	Title   string
	Day     Day
	Lane    int
	Players []events.PlayerID
}

// Label describes a game. It names no players for a whole official competition.
func (l *Ledger) Label(game club.GameRef) Label {
	label, _ := l.find(game)
	return label
}

// Has reports whether there is a result to strike.
func (l *Ledger) Has(game club.GameRef) bool {
	_, has := l.find(game)
	return has
}

func (l *Ledger) find(game club.GameRef) (_ Label, has bool) {
	defer l.lock()()
	if g, counted := l.games[game.Subject.Kind()]; counted {
		return g.label(game)
	}
	return Label{}, false
}

// Who is the player that a game's player counts as now, or empty for nobody.
func (l *Ledger) Who(player events.PlayerID) events.PlayerID {
	defer l.lock()()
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
