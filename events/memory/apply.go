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
	e, err := eventOf(r)
	if err != nil {
		return err
	}
	return e.apply(g, r)
}

// Recheck says whether the rules would have allowed the next record.
func (g *Game) Recheck(r events.Record) error {
	e, err := eventOf(r)
	if err != nil {
		return err
	}
	return events.Redecide(g, e.command(), r)
}

func eventOf(r events.Record) (event, error) {
	e, err := decode(r)
	if _, starts := e.(started); err == nil && starts != (r.N == 1) {
		return nil, errors.New("a game starts with its first record, and only once")
	}
	return e, err
}

func decode(r events.Record) (event, error) {
	switch r.Type {
	case cardFlipped{}.Type():
		return events.Decode[cardFlipped](r)
	case cardTurnedBack{}.Type():
		return events.Decode[cardTurnedBack](r)
	case started{}.Type():
		return events.Decode[started](r)
	case seatTaken{}.Type():
		return events.Decode[seatTaken](r)
	case boardPaused{}.Type():
		return events.Decode[boardPaused](r)
	case boardResumed{}.Type():
		return events.Decode[boardResumed](r)
	case abandoned{}.Type():
		return events.Decode[abandoned](r)
	case rematchCalled{}.Type():
		return events.Decode[rematchCalled](r)
	default:
		return nil, events.UnknownType(r)
	}
}
