package events

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"
)

// A Chain is the end of one subject's records. The zero Chain has none.
type Chain struct {
	N  int
	At time.Time

	sum [sha256.Size]byte
}

// Hash is the hex SHA-256 of the last record, or empty if there is none.
func (c Chain) Hash() string {
	if c.N == 0 {
		return ""
	}
	return hex.EncodeToString(c.sum[:])
}

// Fingerprint names the chain so far, briefly enough to read off a photograph.
func (c Chain) Fingerprint() string {
	return fmt.Sprintf("%d-%x", c.N, c.sum[:10])
}

// Fingerprint is that of the chain which ends with this record.
func (r Record) Fingerprint() string { return Chain{N: r.N, sum: sha256.Sum256(r.Line)}.Fingerprint() }

// Stamp is the time that a record made now would carry. A clock that was set
// back must not put a record before the one it follows.
func (c Chain) Stamp(now time.Time) time.Time {
	now = now.UTC().Truncate(time.Millisecond)
	if now.Before(c.At) {
		return c.At
	}
	return now
}

// Next writes a decision as the record that would follow the chain.
func (c Chain) Next(subject Subject, id string, now time.Time, d Decision) (Record, error) {
	data, err := marshal(d.Event)
	if err != nil {
		return Record{}, fmt.Errorf("write %s: %w", d.Event.Type(), err)
	}
	return c.link(Record{ID: id, Subject: subject, At: now, By: d.By, Type: d.Event.Type(), Data: data})
}

// Rewrite writes a stored record again to follow this chain, with another event in it unless that is nil.
// Only a purge does so, and only to the club, whose chain nobody outside holds a fingerprint of.
func (c Chain) Rewrite(r Record, event Event) (Record, error) {
	if event == nil {
		return c.link(r)
	}
	return c.Next(r.Subject, r.ID, r.At, Decision{Event: event, By: r.By})
}

func (c Chain) link(r Record) (_ Record, err error) {
	r.N, r.At, r.Prev = c.N+1, c.Stamp(r.At), c.Hash()
	r.Line, err = marshal(envelope{
		V: envelopeVersion, ID: r.ID, Subject: r.Subject, N: r.N, At: r.At.Format(timeLayout),
		By: r.By, Type: r.Type, Data: r.Data, Prev: r.Prev,
	})
	if err != nil {
		return Record{}, fmt.Errorf("write %s: %w", r.Type, err)
	}
	if len(r.Line) > MaxRecordSize {
		return Record{}, Refuse(TooLarge, "That is more than one record can hold (%d MiB).", MaxRecordSize>>20)
	}
	return r, nil
}

// Add returns the chain with r at its end, or says why r does not belong there.
func (c Chain) Add(r Record) (Chain, error) {
	switch {
	case r.N != c.N+1:
		return c, fmt.Errorf("record %d stands where record %d should", r.N, c.N+1)
	case r.Prev != c.Hash():
		return c, fmt.Errorf("the chain is broken: record %d does not hold the hash of the record before it", r.N)
	case r.At.Before(c.At):
		return c, fmt.Errorf("record %d is dated before the record that it follows", r.N)
	}
	return Chain{N: r.N, At: r.At, sum: sha256.Sum256(r.Line)}, nil
}
