package audit

import (
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// links checks what every game's records have in common: one subject, one
// spelling, ids of their own, and the chain.
type links struct {
	subject events.Subject
	chain   events.Chain
	// line is that of the last record added, and lines that of each id.
	line  int
	lines map[uuid.UUID]int
}

func readRecord(line []byte) (events.Record, error) {
	if err := checkSize(line); err != nil {
		return events.Record{}, err
	}
	return events.ParseRecord(line)
}

// readID takes a UUID in its one usual spelling.
func readID(text string) (uuid.UUID, bool) {
	id, err := uuid.Parse(text)
	return id, err == nil && id.String() == text
}

// add reads the line that f has just given as the next record.
func (l *links) add(line []byte, f file) (events.Record, error) {
	r, err := readRecord(line)
	if err != nil {
		return r, faultAt(f.line, err)
	}
	chain, err := l.chain.Add(r)
	if err != nil && l.chain.N > 0 && r.N == l.chain.N+1 && r.Prev != l.chain.Hash() && vouchedFor(r, f) {
		return r, faultAt(l.line, fmt.Errorf("the chain is broken: record %d is not the one whose hash the record on line %d holds", l.chain.N, f.line))
	}
	if err == nil {
		err = l.checkForm(r, f.line)
	}
	if err != nil {
		return r, faultAt(f.line, err)
	}
	l.chain, l.line = chain, f.line
	return r, nil
}

// vouchedFor reports whether the next line holds the record's hash. If so, a
// broken link into the record is the fault of the line before it.
func vouchedFor(r events.Record, ahead file) bool {
	own, _ := events.Chain{}.Add(events.Record{N: 1, Line: r.Line})
	line := ahead.next()
	if end, err := readClosing(line); err == nil {
		return end.Hash == own.Hash()
	}
	next, err := readRecord(line)
	return err == nil && next.Prev == own.Hash()
}

func (l *links) checkForm(r events.Record, line int) error {
	id, isUUID := readID(r.ID)
	switch {
	case r.Subject != l.subject:
		return fmt.Errorf("record %d belongs to %.60q, and the first to %q", r.N, r.Subject, l.subject)
	case !isUUID:
		return fmt.Errorf("the id of record %d is not a UUID in lower case", r.N)
	case l.lines[id] != 0:
		return fmt.Errorf("record %d has the same id as the record on line %d", r.N, l.lines[id])
	}
	l.lines[id] = line
	// The spelling of the data is checked by deciding it again.
	written, err := l.chain.Next(r.Subject, r.ID, r.At, events.Decision{By: r.By, Event: verbatim{RawMessage: r.Data, name: r.Type}})
	if err != nil {
		return err
	}
	return checkSpelling(fmt.Sprint("record ", r.N), r.Line, written.Line)
}

// verbatim is an event that is written as it was read.
type verbatim struct {
	json.RawMessage
	name string
}

func (v verbatim) Type() string { return v.name }
