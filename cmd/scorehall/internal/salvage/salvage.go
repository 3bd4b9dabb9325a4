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

// A fate is what became of one subject.
type fate struct {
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
func (f *fate) whole() bool { return f.chain.N >= f.known && f.refusal == nil }

type candidate struct {
	events.Record
	fromBackup bool
}

// A Plan is a log that can be opened, made of all that could be saved.
type Plan struct {
	// fates are in the order in which their subjects began.
	fates []*fate
	// unreadable counts the records that neither the log nor the backup yields.
	unreadable int
	// hall is what the saved records add up to.
	hall *projections.Hall
	keys

	records   []events.Record
	bySubject map[events.Subject]*fate
	fold      func(store.Seq, []byte) error
}

// Make merges what remains of a log with a spare, which may be nil.
func Make(ctx context.Context, remains store.Remains, spare *Spare, progress store.Progress) (*Plan, error) {
	p := &Plan{bySubject: map[events.Subject]*fate{}}
	p.hall, p.fold = projections.Detached()
	if spare == nil {
		spare = &Spare{}
	}
	// Positions keep the order between subjects, such as a name before its game.
	own, length := remains.Records, max(remains.Length, len(spare.records))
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
			p.offer(candidate{Record: r})
			own = own[1:]
		case seq <= len(spare.records):
			p.offer(candidate{Record: spare.records[seq-1], fromBackup: true})
		default:
			p.unreadable++
		}
		progress.Report("Checking the games", int64(seq), int64(length))
	}
	for _, subject := range slices.Sorted(maps.Keys(remains.Traces)) {
		f := p.fateOf(subject)
		f.known = max(f.known, remains.Traces[subject])
	}
	p.gatherKeys(remains, spare)
	return p, nil
}

func (p *Plan) fateOf(subject events.Subject) *fate {
	f := p.bySubject[subject]
	if f == nil {
		f = &fate{subject: subject}
		p.bySubject[subject], p.fates = f, append(p.fates, f)
	}
	return f
}

// offer saves a record if it continues its chain.
func (p *Plan) offer(c candidate) {
	f := p.fateOf(c.Subject)
	f.known, f.readable = max(f.known, c.N), f.readable+1
	if c.N > f.chain.N+1 || f.refusal != nil {
		return
	}
	if f.refusal = p.fold(store.Seq(len(p.records)+1), c.Line); f.refusal != nil {
		return
	}
	f.chain, _ = f.chain.Add(c.Record) // The fold has checked it.
	p.records = append(p.records, events.Record{Subject: c.Subject, Line: c.Line})
	if c.fromBackup {
		f.fromBackup++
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
