package memory

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

type command = events.Command[*Game]

// event is what each of Memory's events can do.
type event interface {
	events.Event
	// apply folds the event. It changes g and judges nothing.
	apply(g *Game, r events.Record) error
	// command is the command that yields the event, for an audit to decide again.
	command() command
}

// Apply folds the game's next record.
func (g *Game) Apply(r events.Record) error {
	e, err := read(r)
	if err != nil {
		return err
	}
	return e.apply(g, r)
}

// Recheck says whether the rules would have allowed the next record.
func (g *Game) Recheck(r events.Record) error {
	e, err := read(r)
	if err != nil {
		return err
	}
	return events.Redecide(g, e.command(), r)
}

func read(r events.Record) (event, error) {
	e, err := decode(r)
	if _, starts := e.(Started); err == nil && starts != (r.N == 1) {
		return nil, errors.New("a game starts with its first record, and only once")
	}
	return e, err
}

func decode(r events.Record) (event, error) {
	switch r.Type {
	case Flipped{}.Type():
		return events.Decode[Flipped](r)
	case TurnedBack{}.Type():
		return events.Decode[TurnedBack](r)
	case Started{}.Type():
		return events.Decode[Started](r)
	case SeatTaken{}.Type():
		return events.Decode[SeatTaken](r)
	case Paused{}.Type():
		return events.Decode[Paused](r)
	case Resumed{}.Type():
		return events.Decode[Resumed](r)
	case Abandoned{}.Type():
		return events.Decode[Abandoned](r)
	case RematchCalled{}.Type():
		return events.Decode[RematchCalled](r)
	default:
		return nil, events.UnknownType(r)
	}
}
