// Package catalogue leads from a stored record to the code that understands it.
// Each kind of subject lists its events once, and gets Apply and Recheck from that list.
package catalogue

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// A Catalogue holds every event of the state S, by its stored name.
type Catalogue[S events.State] struct {
	entries map[string]Entry[S]
	// starts says that there are events which start the subject, as there are for a game and not for the club.
	starts bool
}

// Of makes a catalogue.
func Of[S events.State](entries ...Entry[S]) Catalogue[S] {
	c := Catalogue[S]{entries: map[string]Entry[S]{}}
	for _, entry := range entries {
		c.entries[entry.name], c.starts = entry, c.starts || entry.first
	}
	return c
}

// An Entry is what can be done with the records of one type.
type Entry[S events.State] struct {
	name    string
	first   bool
	decode  func(events.Record) (events.Event, error)
	apply   func(S, events.Record) error
	recheck func(S, events.Record) error
}

// Event lists an event by two of its methods. Apply folds it and judges
// nothing. Command is the command that yields it, for an audit to decide again.
func Event[S events.State, E events.Event](apply func(E, S, events.Record) error, command func(E) events.Command[S]) Entry[S] {
	entry := Unaudited(apply)
	entry.recheck = func(state S, r events.Record) error {
		event, err := decode[E](r)
		if err != nil {
			return err
		}
		return redecide(state, command(event), r)
	}
	return entry
}

// First lists an event that starts a game.
func First[S events.State, E events.Event](apply func(E, S, events.Record) error, command func(E) events.Command[S]) Entry[S] {
	entry := Event(apply, command)
	entry.first = true
	return entry
}

// Unaudited lists an event of a subject that is never exported, and so never rechecked.
func Unaudited[S events.State, E events.Event](apply func(E, S, events.Record) error) Entry[S] {
	var sample E
	return Entry[S]{
		name:   sample.Type(),
		decode: func(r events.Record) (events.Event, error) { return decode[E](r) },
		apply: func(state S, r events.Record) error {
			event, err := decode[E](r)
			if err != nil {
				return err
			}
			return apply(event, state, r)
		},
	}
}

func decode[E events.Event](r events.Record) (event E, err error) {
	if err := json.Unmarshal(r.Data, &event); err != nil {
		return event, fmt.Errorf("unreadable %s: %w", r.Type, err)
	}
	return event, nil
}

// Apply folds the state's next record.
func (c Catalogue[S]) Apply(state S, r events.Record) error {
	entry, err := c.find(r)
	if err != nil {
		return err
	}
	return entry.apply(state, r)
}

// Recheck says whether the rules would have allowed the state's next record.
func (c Catalogue[S]) Recheck(state S, r events.Record) error {
	entry, err := c.find(r)
	if err != nil {
		return err
	}
	return entry.recheck(state, r)
}

// Decode reads a record as its event.
func (c Catalogue[S]) Decode(r events.Record) (events.Event, error) {
	entry, err := c.find(r)
	if err != nil {
		return nil, err
	}
	return entry.decode(r)
}

func (c Catalogue[S]) find(r events.Record) (Entry[S], error) {
	entry, known := c.entries[r.Type]
	switch {
	case !known:
		return entry, fmt.Errorf("the type %q is unknown; a newer version of Scorehall may have written it", r.Type)
	case c.starts && entry.first != (r.N == 1):
		return entry, errors.New("a game starts with its first record, and only once")
	}
	return entry, nil
}
