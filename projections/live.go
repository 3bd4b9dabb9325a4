package projections

import (
	"hash/maphash"
	"slices"
	"sync"
	"time"
	"weak"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// Live is one subject, folded up to its newest record.
type Live[S events.State] struct {
	subject events.Subject
	changed signal

	mu      sync.RWMutex
	state   S
	chain   events.Chain
	started time.Time
	seqs    []store.Seq
	// ids has a hash of each record's id, which takes a fraction of the id's room.
	ids  []uint64
	size int

	// copier is its game's Copy, and copied its last result, which is kept only until the next garbage collection.
	copier func(state, earlier S) S
	copyMu sync.Mutex
	copied weak.Pointer[Snapshot[S]]
}

var idSeed = maphash.MakeSeed()

// A Snapshot is a subject as it stood after one record.
type Snapshot[S events.State] struct {
	Subject events.Subject
	State   S
	Chain   events.Chain
	// Started is the time of the first record.
	Started time.Time
	// Size is the bytes of its records. It is known only in a live snapshot.
	Size int

	seqs []store.Seq
	ids  []uint64
}

// Seq is where in the log the subject's record n is. It is 0 for record 0, and
// known only in a live snapshot.
func (s Snapshot[S]) Seq(n int) store.Seq {
	if n < 1 || n > len(s.seqs) {
		return 0
	}
	return s.seqs[n-1]
}

// Number is that of the record with this id, or 0 if there is none. It is known only in a live snapshot.
func (s Snapshot[S]) Number(id string) int {
	return slices.Index(s.ids, maphash.String(idSeed, id)) + 1
}

// Played is when a game last took place. That is the time of its newest record, unless
// it was played elsewhere and says that this was on an earlier day.
func (s Snapshot[S]) Played() time.Time {
	if date, elsewhere := s.elsewhere(); elsewhere {
		day, _ := time.ParseInLocation(time.DateOnly, date, time.Local)
		if end := day.AddDate(0, 0, 1).Add(-time.Second); end.Before(s.Chain.At) {
			return end
		}
	}
	return s.Chain.At
}

func (s Snapshot[S]) elsewhere() (date string, was bool) {
	if game, says := events.State(s.State).(interface{ PlayedElsewhere() (string, bool) }); says {
		return game.PlayedElsewhere()
	}
	return "", false
}

// Subject is the subject's name.
func (l *Live[S]) Subject() events.Subject { return l.subject }

// Read holds the subject still while read looks at it. The reader waits
// meanwhile, so read must be quick, and must not keep or change the state.
func (l *Live[S]) Read(read func(Snapshot[S]) error) error {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return read(l.snapshot())
}

// Look is Read for a question that cannot fail.
func Look[S events.State, T any](l *Live[S], look func(Snapshot[S]) T) T {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return look(l.snapshot())
}

// Copy is a game as it stands, to draw or write out at leisure while play goes on.
// Those who ask at the same record share one copy, so it must not be changed.
func Copy[S events.Game](l *Live[S]) Snapshot[S] {
	l.copyMu.Lock()
	defer l.copyMu.Unlock()
	l.mu.RLock()
	defer l.mu.RUnlock()
	var earlier S
	if kept := l.copied.Value(); kept != nil {
		if kept.Chain.N == l.chain.N {
			return *kept
		}
		earlier = kept.State
	}
	now := new(l.snapshot())
	now.State, l.copied = l.copier(l.state, earlier), weak.Make(now)
	return *now
}

// Chain is the end of the subject's records.
func (l *Live[S]) Chain() events.Chain {
	return Look(l, func(s Snapshot[S]) events.Chain { return s.Chain })
}

// Version goes up when a record has been folded.
func (l *Live[S]) Version() int { return l.changed.Version() }

// Changed is closed when the subject's next record has been folded.
func (l *Live[S]) Changed() <-chan struct{} { return l.changed.Changed() }

func (l *Live[S]) snapshot() Snapshot[S] {
	return Snapshot[S]{Subject: l.subject, State: l.state, Chain: l.chain, Started: l.started, Size: l.size, seqs: l.seqs, ids: l.ids}
}

// apply is called by the reader alone, which can therefore read the subject
// at any time without its lock.
func (l *Live[S]) apply(r events.Record, seq store.Seq) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	chain, err := l.chain.Add(r)
	if err != nil {
		return err
	}
	if err := l.state.Apply(r); err != nil {
		return err
	}
	if r.N == 1 {
		l.started = r.At
	}
	l.chain, l.size = chain, l.size+len(r.Line)
	l.seqs, l.ids = append(l.seqs, seq), append(l.ids, maphash.String(idSeed, r.ID))
	return nil
}
