package events

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// An Event is a fact, named in the past tense.
type Event interface {
	// Type is the stored name. An event whose shape changes gets a new one.
	Type() string
}

// A Decision is the event that a command yields, and the right that allowed it.
// The zero Decision says that what was asked for is already so.
type Decision struct {
	Event Event
	By    Actor
}

// A State is what one subject's records add up to.
type State interface {
	// Apply folds the next record. It never judges a stored fact again, so
	// that mending a rule cannot make old data unreadable. It fails only on a
	// record that it cannot understand.
	Apply(Record) error
}

// A Game is the state of a subject that people play, watch and export.
type Game interface {
	State
	// Recheck says whether the rules would have allowed the next record.
	// Only an audit asks.
	Recheck(Record) error
	// Running reports whether there is still something to play.
	Running() bool
	// People lists everyone whom the records refer to. It only ever grows.
	People() []Person
	// Public says how many of the first n records give away no secret, or
	// refuses if none can be shown yet.
	Public(n int) (int, error)
}

// A Command asks for a change to the state S.
type Command[S State] interface {
	// Decide refuses, or yields an event. It leaves the state as it is.
	Decide(state S, from Caller) (Decision, error)
}

// A Move is a command made on a view of one part of a game, such as a lane.
// Its form says which record that view had seen, so that a move sent twice
// counts once, and a move made on an outdated view does not count.
type Move[S State] interface {
	Command[S]
	// Overtaken is the number of the first record after seen that touched
	// the move's part, or 0 if there is none.
	Overtaken(state S, seen int) int
	// Made reports whether the record is this same move.
	Made(state S, r Record) bool
}

// A Trail holds the numbers of the records that touched one part of a game,
// in order.
type Trail []int

// Last is the number that a form for this part carries as seen.
func (t Trail) Last() int {
	if len(t) == 0 {
		return 0
	}
	return t[len(t)-1]
}

// After is the first number past seen, or 0 if there is none.
func (t Trail) After(seen int) int {
	if t.Last() <= seen {
		return 0
	}
	i, _ := slices.BinarySearch(t, seen+1)
	return t[i]
}

// Redecide checks a stored record by deciding its command again, as its actor
// and at its time. The rules must yield the same event under the same right.
func Redecide[S State](state S, command Command[S], r Record) error {
	from := Caller{Browser: r.By.Browser, Now: r.At}
	if r.By.Role == Organiser {
		from.Organiser, from.Person = true, Person{Player: r.By.Player, NameHash: r.By.NameHash}
	}
	d, err := command.Decide(state, from)
	if err != nil {
		return err
	}
	if d.Event == nil {
		return errors.New("the rules would have recorded nothing")
	}
	if d.By != r.By {
		return errors.New("its actor did not hold the right that it claims")
	}
	data, err := marshal(d.Event)
	if err != nil {
		return err
	}
	if d.Event.Type() != r.Type || !bytes.Equal(data, r.Data) {
		return fmt.Errorf("the rules give %s %.200s instead", d.Event.Type(), data)
	}
	return nil
}
