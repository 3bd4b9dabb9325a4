// Package projections folds the log into the state that pages and commands
// read. That state lives in memory and changes in one place: the reader.
package projections

import (
	"fmt"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections/stats"
)

// A Hall is everything that the log adds up to.
type Hall struct {
	Grants    Grants
	Club      *Club
	Ledger    *stats.Ledger
	Bowling   *Shelf[*bowling.Competition]
	Officials *Officials
	RPSLS     *RPSLS

	Memory      *Shelf[*memory.Game]
	MemoryBests *MemoryBests
	Leagues     *Leagues
	Tournaments *Tournaments

	log          *store.Store
	projectors   map[events.Kind]projector
	outcomeTypes map[events.Kind]events.Outcome
	subscribers  []Subscriber
	outcomes     signal
	origin
	reader

	// folding is held while a record is folded, so that the hall can be saved between two.
	folding sync.Mutex
	// sum is that of every record so far.
	sum  *xxhash.Digest
	told told
	// publishing is the position of the record whose change the subscribers are being told of.
	publishing store.Seq
}

// A projector folds the records of one kind of subject.
type projector interface {
	fold(r events.Record, seq store.Seq) error
	saveIn(*savedHall)
	restore(*savedHall) error
}

// A Subscriber is a projection that is built from outcomes. The reader calls it
// for each change, in the order of the log, so it must not wait for long.
type Subscriber interface {
	Take(events.OutcomeChange)
}

// newHall lists the games, and then the projections that build on them.
func newHall() *Hall {
	h := &Hall{Ledger: stats.New(), outcomeTypes: map[events.Kind]events.Outcome{}, sum: xxhash.New()}
	h.Club = newClub(h)
	h.projectors = map[events.Kind]projector{events.Club.Kind(): h.Club}
	h.Bowling = addShelf(h, bowling.Kind, bowling.New, &bowling.Outcome{})
	h.Memory = addShelf(h, memory.Kind, memory.New, &memory.Outcome{})
	h.RPSLS = newRPSLS(addShelf(h, rpsls.Kind, rpsls.New, &rpsls.MatchOutcome{}), h.Ledger)
	h.Leagues = &Leagues{Shelf: addShelf(h, league.Kind, league.New, nil)}
	h.Tournaments = addTournaments(h)
	h.Officials, h.MemoryBests = newOfficials(h), &MemoryBests{ledger: h.Ledger}
	h.subscribers = []Subscriber{
		h.Ledger,
		h.Officials,
		h.RPSLS,
	}
	return h
}

// Projection is the hall's subscriber of a type. It is nil if none is listed.
func Projection[P Subscriber](h *Hall) (found P) {
	for _, s := range h.subscribers {
		if projection, is := s.(P); is {
			return projection
		}
	}
	return found
}

// Outcomes changes whenever any game's outcome does, so it is the source of a page that shows a subscriber.
func (h *Hall) Outcomes() Source { return &h.outcomes }

func (h *Hall) publishInTurn(change events.OutcomeChange, seq store.Seq) {
	if h.retold == nil {
		h.publish(change, seq)
	} else {
		h.untold = append(h.untold, func() { h.publish(change, seq) })
	}
}

func (h *Hall) publish(change events.OutcomeChange, seq store.Seq) {
	h.publishing = seq
	for _, s := range h.subscribers {
		s.Take(change)
	}
	h.outcomes.notify()
}

func (h *Hall) fold(seq store.Seq, line []byte) error {
	h.folding.Lock()
	defer h.folding.Unlock()
	if h.awaited == nil {
		if err := h.project(seq, line); err != nil {
			return err
		}
	}
	_, _ = h.sum.Write(line) // It can't fail.
	if h.awaited != nil {
		if err := h.resume(seq); err != nil {
			return err
		}
	}
	h.folded.advance(seq)
	h.progress.notify()
	return nil
}

func (h *Hall) project(seq store.Seq, line []byte) error {
	r, err := events.ParseRecord(line)
	if err != nil {
		return err
	}
	projector, known := h.projectors[r.Subject.Kind()]
	if !known {
		return fmt.Errorf("the subject %q is unknown; a newer version of Scorehall may have written it", r.Subject)
	}
	if err := projector.fold(r, seq); err != nil {
		return fmt.Errorf("%s, record %d: %w", r.Subject, r.N, err)
	}
	return nil
}
