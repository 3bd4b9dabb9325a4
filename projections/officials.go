package projections

import (
	"maps"
	"math"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/store"
)

// Officials lists the official bowling competitions.
type Officials struct {
	hall *Hall

	mu sync.RWMutex
	// list is in the order of the dates.
	list []Official
	open map[events.Subject]bool

	finalised atomic.Uint64
}

// An Official is an official competition.
type Official struct {
	Subject    events.Subject
	Name, Date string
	Abandoned  bool
	// Open says that it is neither finalised nor abandoned.
	Open bool
}

func newOfficials(h *Hall) *Officials { return &Officials{hall: h, open: map[events.Subject]bool{}} }

// listed leaves a tournament's matches to its bracket.
func listed(o *bowling.Outcome) bool { return o != nil && o.Official && o.Fixture == nil }

// Take notes a competition that is set up, amended, finalised, reopened or abandoned.
func (o *Officials) Take(change events.OutcomeChange) {
	before, _ := change.Before.(*bowling.Outcome)
	now, _ := change.Now.(*bowling.Outcome)
	if now != nil && now.Final != 0 && (before == nil || before.Final != now.Final) {
		o.finalised.Store(uint64(o.hall.publishing))
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if listed(now) && (before == nil || before.Terms != now.Terms) {
		if before != nil {
			o.list = slices.DeleteFunc(o.list, func(other Official) bool { return other.Subject == change.Subject })
		}
		later := sort.Search(len(o.list), func(i int) bool { return o.list[i].Date > now.Date })
		o.list = slices.Insert(o.list, later, Official{Subject: change.Subject, Name: now.Name, Date: now.Date})
	}
	if listed(before) && now == nil {
		o.list[slices.IndexFunc(o.list, func(other Official) bool { return other.Subject == change.Subject })].Abandoned = true
	}
	if now != nil && (now.Official || now.Fixture != nil) && !now.Settled() && !now.Abandoned {
		o.open[change.Subject] = true
	} else {
		delete(o.open, change.Subject)
	}
}

// Finalised is the position of the newest record that finalised a competition, or 0.
func (o *Officials) Finalised() store.Seq { return store.Seq(o.finalised.Load()) }

// Open returns the competitions that are neither finalised nor abandoned, and tournaments' running matches, in no order.
func (o *Officials) Open() []*Live[*bowling.Competition] {
	o.mu.RLock()
	open := slices.Collect(maps.Keys(o.open))
	o.mu.RUnlock()
	return o.hall.Bowling.named(open)
}

// Latest returns up to limit competitions, the latest by date first.
func (o *Officials) Latest(limit int) []Official {
	o.mu.RLock()
	defer o.mu.RUnlock()
	latest := slices.Clone(o.list[max(0, len(o.list)-limit):])
	slices.Reverse(latest)
	for i := range latest {
		latest[i].Open = o.open[latest[i].Subject]
	}
	return latest
}

// OpenFirst returns every open competition, and then the others among the latest.
func (o *Officials) OpenFirst(limit int) (list []Official) {
	var closed []Official
	for i, competition := range o.Latest(math.MaxInt) {
		if competition.Open {
			list = append(list, competition)
		} else if i < limit {
			closed = append(closed, competition)
		}
	}
	return append(list, closed...)
}

// Tallies adds up each player's official games under a rule set, as the leaderboards do.
func (o *Officials) Tallies(rules bowling.Rules) map[events.PlayerID]bowling.Tally {
	return o.hall.Ledger.Tallies(rules)
}
