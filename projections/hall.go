// Package projections folds the log into the state that pages and commands
// read. That state lives in memory and changes in one place: the reader.
package projections

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/memory"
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

	log     *store.Store
	folders map[events.Kind]folder
	reader
}

// A folder takes the records of one kind of subject.
type folder interface {
	fold(r events.Record, seq store.Seq) error
}

// newHall lists the games.
func newHall() *Hall {
	h := &Hall{Ledger: stats.New()}
	h.Club = newClub(h.Ledger, &h.Grants)
	h.folders = map[events.Kind]folder{events.Club.Kind(): h.Club}
	h.Bowling = addShelf(h, bowling.Kind, bowling.New, h.Grants.tally)
	h.Officials = followOfficials(h.Bowling, h.Ledger)
	h.MemoryBests = &MemoryBests{ledger: h.Ledger}
	h.Memory = addShelf(h, memory.Kind, memory.New, h.MemoryBests.tally)
	h.RPSLS = addRPSLS(h)
	return h
}

func (h *Hall) fold(seq store.Seq, line []byte) error {
	r, err := events.ParseRecord(line)
	if err != nil {
		return err
	}
	folder, known := h.folders[r.Subject.Kind()]
	if !known {
		return fmt.Errorf("the subject %q is unknown; a newer version of Scorehall may have written it", r.Subject)
	}
	if err := folder.fold(r, seq); err != nil {
		return fmt.Errorf("%s, record %d: %w", r.Subject, r.N, err)
	}
	h.folded.advance(seq)
	h.progress.notify()
	return nil
}
