package projections

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections/stats"
)

// Officials lists the official bowling competitions.
type Officials struct {
	shelf  *Shelf[*bowling.Competition]
	ledger *stats.Ledger

	mu   sync.RWMutex
	list []Official
	open map[events.Subject]bool

	finalised atomic.Uint64
}

// An Official is an official competition, by what never changes in it.
type Official struct {
	Subject    events.Subject
	Name, Date string
}

func followOfficials(shelf *Shelf[*bowling.Competition], ledger *stats.Ledger) *Officials {
	o := &Officials{shelf: shelf, ledger: ledger, open: map[events.Subject]bool{}}
	shelf.tallies = append(shelf.tallies, o.tally)
	return o
}

func (o *Officials) tally(game Snapshot[*bowling.Competition], r events.Record) {
	c := game.State
	o.ledger.Bowl(game.Subject, c)
	if final, finalised := c.Final(); finalised && final.N == r.N {
		o.finalised.Store(uint64(game.Seq(r.N)))
	}
	if !c.Official {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if r.N == 1 {
		o.list = append(o.list, Official{Subject: game.Subject, Name: c.Name, Date: c.Date})
	}
	if c.Open() {
		o.open[game.Subject] = true
	} else {
		delete(o.open, game.Subject)
	}
}

// Finalised is the position of the newest record that finalised a competition, or 0.
func (o *Officials) Finalised() store.Seq { return store.Seq(o.finalised.Load()) }

// Open returns the competitions that are neither finalised nor abandoned, in no order.
func (o *Officials) Open() (open []*Live[*bowling.Competition]) {
	o.mu.RLock()
	defer o.mu.RUnlock()
	for subject := range o.open {
		open = append(open, &o.shelf.get(subject).Live)
	}
	return open
}

func (o *Officials) all() []Official {
	o.mu.RLock()
	defer o.mu.RUnlock()
	return o.list
}

// Latest returns up to limit competitions, the most recently set up first.
func (o *Officials) Latest(limit int) []Official {
	all := o.all()
	latest := slices.Clone(all[max(0, len(all)-limit):])
	slices.Reverse(latest)
	return latest
}

// Tallies adds up each player's official games under a rule set, as the leaderboards do.
func (o *Officials) Tallies(rules bowling.Rules) map[events.PlayerID]bowling.Tally {
	return o.ledger.Tallies(rules)
}
