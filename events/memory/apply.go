package memory

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

type command = events.Command[*Game]

// eventTypes lists every event of a game.
var eventTypes = catalogue.Of(
	catalogue.First(started.apply, started.command),
	catalogue.First(fixtureStarted.apply, fixtureStarted.command),
	catalogue.Event(cardFlipped.apply, cardFlipped.command),
	catalogue.Event(cardTurnedBack.apply, cardTurnedBack.command),
	catalogue.Event(seatTaken.apply, seatTaken.command),
	catalogue.Event(boardPaused.apply, boardPaused.command),
	catalogue.Event(boardResumed.apply, boardResumed.command),
	catalogue.Event(timeDoubted.apply, timeDoubted.command),
	catalogue.Event(abandoned.apply, abandoned.command),
	catalogue.Event(raceClaimed.apply, raceClaimed.command),
	catalogue.Event(rematchCalled.apply, rematchCalled.command),
)

// Apply folds the game's next record.
func (g *Game) Apply(r events.Record) error { return eventTypes.Apply(g, r) }

// Recheck says whether the rules would have allowed the next record.
func (g *Game) Recheck(r events.Record) error { return eventTypes.Recheck(g, r) }
