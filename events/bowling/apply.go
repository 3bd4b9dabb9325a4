package bowling

import (
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

type command = events.Command[*Competition]

// event is what each of bowling's events can do.
type event interface {
	events.Event
	// apply folds the event. It changes c and judges nothing.
	apply(c *Competition, r events.Record) error
	// command is the command that yields the event, for an audit to decide again.
	command() command
}

// Apply folds the competition's next record.
func (c *Competition) Apply(r events.Record) error {
	e, err := eventOf(r)
	if err != nil {
		return err
	}
	if err := e.apply(c, r); err != nil {
		return err
	}
	c.records = r.N
	c.noteOrganiser(r.By)
	c.followLead(e, r)
	return nil
}

// noteOrganiser lists an organiser when they first act. No event's data names them.
func (c *Competition) noteOrganiser(by events.Actor) {
	if person := (events.Person{Player: by.Player, NameHash: by.NameHash}); by.NameHash != "" && !slices.Contains(c.organisers, person) {
		c.organisers, c.people = append(c.organisers, person), append(c.people, person)
	}
}

// Recheck says whether the rules would have allowed the next record.
func (c *Competition) Recheck(r events.Record) error {
	e, err := eventOf(r)
	if err != nil {
		return err
	}
	return events.Redecide(c, e.command(), r)
}

func eventOf(r events.Record) (event, error) {
	e, err := decode(r)
	if starts := r.Type == (Started{}).Type() || r.Type == (Imported{}).Type(); err == nil && starts != (r.N == 1) {
		return nil, errors.New("a competition starts with its first record, and only once")
	}
	return e, err
}

// Decode reads a record of a competition as its event.
func Decode(r events.Record) (events.Event, error) { return decode(r) }

func decode(r events.Record) (event, error) {
	switch r.Type {
	case BallRolled{}.Type():
		return events.Decode[BallRolled](r)
	case BallUndone{}.Type():
		return events.Decode[BallUndone](r)
	case BowlerCalledUp{}.Type():
		return events.Decode[BowlerCalledUp](r)
	case Started{}.Type():
		return events.Decode[Started](r)
	case Imported{}.Type():
		return events.Decode[Imported](r)
	case Corrected{}.Type():
		return events.Decode[Corrected](r)
	case Abandoned{}.Type():
		return events.Decode[Abandoned](r)
	case RightIssued{}.Type():
		return events.Decode[RightIssued](r)
	case RightClaimed{}.Type():
		return events.Decode[RightClaimed](r)
	case RightRevoked{}.Type():
		return events.Decode[RightRevoked](r)
	case Entered{}.Type():
		return events.Decode[Entered](r)
	case Withdrawn{}.Type():
		return events.Decode[Withdrawn](r)
	case Reinstated{}.Type():
		return events.Decode[Reinstated](r)
	case Substituted{}.Type():
		return events.Decode[Substituted](r)
	case Moved{}.Type():
		return events.Decode[Moved](r)
	case LaneAdded{}.Type():
		return events.Decode[LaneAdded](r)
	case BlindScored{}.Type():
		return events.Decode[BlindScored](r)
	case JudgeCalled{}.Type():
		return events.Decode[JudgeCalled](r)
	case CallAnswered{}.Type():
		return events.Decode[CallAnswered](r)
	case RollOffRecorded{}.Type():
		return events.Decode[RollOffRecorded](r)
	case Finalised{}.Type():
		return events.Decode[Finalised](r)
	case Reopened{}.Type():
		return events.Decode[Reopened](r)
	default:
		return nil, events.UnknownType(r)
	}
}
