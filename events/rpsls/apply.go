package rpsls

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

type command = events.Command[*Match]

// event is what each of a match's events can do.
type event interface {
	events.Event
	// apply folds the event. It changes m and judges nothing.
	apply(m *Match, r events.Record) error
	// command is the command that yields the event, for an audit to decide again.
	command() command
}

// Apply folds the match's next record.
func (m *Match) Apply(r events.Record) error {
	e, err := eventOf(r)
	if err != nil {
		return err
	}
	return e.apply(m, r)
}

// Recheck says whether the rules would have allowed the next record. Deciding
// it again also works out each commitment afresh from its salt and throw.
func (m *Match) Recheck(r events.Record) error {
	e, err := eventOf(r)
	if err != nil {
		return err
	}
	return events.Redecide(m, e.command(), r)
}

func eventOf(r events.Record) (event, error) {
	e, err := decode(r)
	if _, starts := e.(Started); err == nil && starts != (r.N == 1) {
		return nil, errors.New("a match starts with its first record, and only once")
	}
	return e, err
}

func decode(r events.Record) (event, error) {
	switch r.Type {
	case Thrown{}.Type():
		return events.Decode[Thrown](r)
	case Committed{}.Type():
		return events.Decode[Committed](r)
	case Started{}.Type():
		return events.Decode[Started](r)
	case SeatTaken{}.Type():
		return events.Decode[SeatTaken](r)
	case Stopped{}.Type():
		return events.Decode[Stopped](r)
	default:
		return nil, events.UnknownType(r)
	}
}
