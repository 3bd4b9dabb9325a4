package events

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
