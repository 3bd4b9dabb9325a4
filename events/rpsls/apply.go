package rpsls

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

type command = events.Command[*Match]

// eventTypes lists every event of a match.
var eventTypes = catalogue.Of(
	catalogue.First(Started.apply, Started.command),
	catalogue.Event(Thrown.apply, Thrown.command),
	catalogue.Event(Committed.apply, Committed.command),
	catalogue.Event(SeatTaken.apply, SeatTaken.command),
	catalogue.Event(Stopped.apply, Stopped.command),
	catalogue.Event(Closed.apply, Closed.command),
	catalogue.Event(RematchCalled.apply, RematchCalled.command),
	catalogue.First(RematchStarted.apply, RematchStarted.command),
	catalogue.First(FixtureStarted.apply, FixtureStarted.command),
)

// Apply folds the match's next record.
func (m *Match) Apply(r events.Record) error { return eventTypes.Apply(m, r) }

// Recheck says whether the rules would have allowed the next record. Deciding
// it again also works out each commitment afresh from its salt and throw.
func (m *Match) Recheck(r events.Record) error { return eventTypes.Recheck(m, r) }
