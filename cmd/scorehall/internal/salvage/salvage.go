// Package salvage works out what a damaged log still holds: every chain's
// unbroken beginning, completed from a backup.
package salvage

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

// A recovery is what became of one subject.
type recovery struct {
	subject events.Subject
	// chain is the end of what is saved.
	chain events.Chain
	// known is how many records the subject is known to have had.
	known int
	// fromBackup counts the saved records that only the backup holds.
	fromBackup int
	// refusal is why a record that is readable could not be used, if one could not.
	refusal error
	// readable counts its records that can be read, saved or not.
	readable int
}

// whole reports whether nothing of the subject is known to be lost.
func (rec *recovery) whole() bool { return rec.chain.N >= rec.known && rec.refusal == nil }

// A Plan is a log that can be opened, made of all that could be saved.
type Plan struct {
	// recoveries are in the order in which their subjects began.
	recoveries []*recovery
	// unreadable counts the records that neither the log nor the backup yields.
	unreadable int
	// hall is what the saved records add up to.
	hall *projections.Hall
	keys

	records   []events.Record
	bySubject map[events.Subject]*recovery
	fold      func(store.Seq, []byte) error
}

// Make merges what remains of a log with a fallback, which may be nil.
func Make(ctx context.Context, remains store.Remains, fallback *Fallback, progress store.Progress) (*Plan, error) {
	p := &Plan{bySubject: map[events.Subject]*recovery{}}
	p.hall, p.fold = projections.Detached()
	if fallback == nil {
		fallback = &Fallback{}
	}
	// Positions keep the order between subjects, such as a name before its game.
	own, length := remains.Records, max(remains.Length, len(fallback.records))
	for seq := 1; seq <= length; seq++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch {
		case len(own) > 0 && int(own[0].Seq) == seq:
			r, err := events.ParseRecord(own[0].Line)
			if err != nil {
				return nil, fmt.Errorf("record %d of the log can't be used: %w", seq, err)
			}
			p.add(r, false)
			own = own[1:]
		case seq <= len(fallback.records):
			p.add(fallback.records[seq-1], true)
		default:
			p.unreadable++
		}
		progress.Report("Checking the games", int64(seq), int64(length))
	}
	for _, subject := range slices.Sorted(maps.Keys(remains.Traces)) {
		rec := p.recoveryOf(subject)
		rec.known = max(rec.known, remains.Traces[subject])
	}
	p.gatherKeys(remains, fallback)
	return p, nil
}

func (p *Plan) recoveryOf(subject events.Subject) *recovery {
	rec := p.bySubject[subject]
	if rec == nil {
		rec = &recovery{subject: subject}
		p.bySubject[subject], p.recoveries = rec, append(p.recoveries, rec)
	}
	return rec
}

// add saves a record if it continues its chain.
func (p *Plan) add(r events.Record, fromBackup bool) {
	rec := p.recoveryOf(r.Subject)
	rec.known, rec.readable = max(rec.known, r.N), rec.readable+1
	if r.N > rec.chain.N+1 || rec.refusal != nil {
		return
	}
	if rec.refusal = p.fold(store.Seq(len(p.records)+1), r.Line); rec.refusal != nil {
		return
	}
	rec.chain, _ = rec.chain.Add(r) // The fold has checked it.
	p.records = append(p.records, events.Record{Subject: r.Subject, Line: r.Line})
	if fromBackup {
		rec.fromBackup++
	}
}

// Contents are what a new log is made from.
func (p *Plan) Contents() store.Contents {
	return store.Contents{Secrets: p.secrets, Count: len(p.records), Records: func(yield func(events.Record, error) bool) {
		for _, r := range p.records {
			if !yield(r, nil) {
				return
			}
		}
	}}
}
