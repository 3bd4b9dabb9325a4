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

// A Tale is what became of one subject.
type Tale struct {
	Subject events.Subject
	// Chain is the end of what is saved.
	Chain events.Chain
	// Known is how many records the subject is known to have had.
	Known int
	// FromBackup counts the saved records that only the backup holds.
	FromBackup int
	// Refusal is why a record that is readable could not be used, if one could not.
	Refusal error

	// readable counts its records that can be read, saved or not.
	readable int
}

// Whole reports whether nothing of the subject is known to be lost.
func (t *Tale) Whole() bool { return t.Chain.N >= t.Known && t.Refusal == nil }

type candidate struct {
	events.Record
	fromBackup bool
}

// A Plan is a log that can be opened, made of all that could be saved.
type Plan struct {
	// Tales are in the order in which their subjects began.
	Tales []*Tale
	// Unreadable counts the records that neither the log nor the backup yields.
	Unreadable int
	// Hall is what the saved records add up to.
	Hall *projections.Hall
	keys

	records []events.Record
	tales   map[events.Subject]*Tale
	fold    func(store.Seq, []byte) error
}

// Make merges what remains of a log with a spare, which may be nil.
func Make(ctx context.Context, remains store.Remains, spare *Spare, progress store.Progress) (*Plan, error) {
	p := &Plan{tales: map[events.Subject]*Tale{}}
	p.Hall, p.fold = projections.Detached()
	if spare == nil {
		spare = &Spare{}
	}
	// Positions keep the order between subjects, such as a name before its game.
	own, length := remains.Records, max(remains.Length, len(spare.records))
	for seq := 1; seq <= length; seq++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		readable := len(own) > 0 && int(own[0].Seq) == seq
		if readable {
			r, err := events.ParseRecord(own[0].Line)
			if err != nil {
				return nil, fmt.Errorf("record %d of the log can't be used: %w", seq, err)
			}
			p.offer(candidate{Record: r})
			own = own[1:]
		}
		switch {
		case readable:
		case seq <= len(spare.records):
			p.offer(candidate{Record: spare.records[seq-1], fromBackup: true})
		default:
			p.Unreadable++
		}
		progress.Report("Checking the games", int64(seq), int64(length))
	}
	for _, subject := range slices.Sorted(maps.Keys(remains.Traces)) {
		tale := p.tale(subject)
		tale.Known = max(tale.Known, remains.Traces[subject])
	}
	p.gatherKeys(remains, spare)
	return p, nil
}

func (p *Plan) tale(subject events.Subject) *Tale {
	tale := p.tales[subject]
	if tale == nil {
		tale = &Tale{Subject: subject}
		p.tales[subject], p.Tales = tale, append(p.Tales, tale)
	}
	return tale
}

// offer saves a record if it continues its chain.
func (p *Plan) offer(c candidate) {
	tale := p.tale(c.Subject)
	tale.Known, tale.readable = max(tale.Known, c.N), tale.readable+1
	if c.N > tale.Chain.N+1 || tale.Refusal != nil {
		return
	}
	if tale.Refusal = p.fold(store.Seq(len(p.records)+1), c.Line); tale.Refusal != nil {
		return
	}
	tale.Chain, _ = tale.Chain.Add(c.Record) // The fold has checked it.
	p.records = append(p.records, events.Record{Subject: c.Subject, Line: c.Line})
	if c.fromBackup {
		tale.FromBackup++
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
