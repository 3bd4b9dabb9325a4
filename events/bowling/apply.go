package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/internal/catalogue"
)

type command = events.Command[*Competition]

// eventTypes lists every event of a competition.
var eventTypes = catalogue.Of(
	catalogue.First(Started.apply, Started.command),
	catalogue.First(Imported.apply, Imported.command),
	catalogue.First(importedAsWritten.apply, importedAsWritten.command),
	catalogue.First(RematchStarted.apply, RematchStarted.command),
	catalogue.First(NightStarted.apply, NightStarted.command),
	catalogue.First(FixtureStarted.apply, FixtureStarted.command),
	catalogue.Event(BallRolled.apply, BallRolled.command),
	catalogue.Event(BallUndone.apply, BallUndone.command),
	catalogue.Event(BowlerCalledUp.apply, BowlerCalledUp.command),
	catalogue.Event(Corrected.apply, Corrected.command),
	catalogue.Event(Abandoned.apply, Abandoned.command),
	catalogue.Event(RightIssued.apply, RightIssued.command),
	catalogue.Event(RightClaimed.apply, RightClaimed.command),
	catalogue.Event(RightRevoked.apply, RightRevoked.command),
	catalogue.Event(Entered.apply, Entered.command),
	catalogue.Event(Withdrawn.apply, Withdrawn.command),
	catalogue.Event(Reinstated.apply, Reinstated.command),
	catalogue.Event(Substituted.apply, Substituted.command),
	catalogue.Event(Moved.apply, Moved.command),
	catalogue.Event(LaneAdded.apply, LaneAdded.command),
	catalogue.Event(BlindScored.apply, BlindScored.command),
	catalogue.Event(JudgeCalled.apply, JudgeCalled.command),
	catalogue.Event(CallAnswered.apply, CallAnswered.command),
	catalogue.Event(CutSet.apply, CutSet.command),
	catalogue.Event(RollOffRecorded.apply, RollOffRecorded.command),
	catalogue.Event(Finalised.apply, Finalised.command),
	catalogue.Event(finalisedByFinish.apply, finalisedByFinish.command),
	catalogue.Event(Reopened.apply, Reopened.command),
	catalogue.Event(Amended.apply, Amended.command),
	catalogue.Event(ScoresEntered.apply, ScoresEntered.command),
	catalogue.Event(FinalAmended.apply, FinalAmended.command),
	catalogue.Event(Replaced.apply, Replaced.command),
	catalogue.Event(LineUpSet.apply, LineUpSet.command),
	catalogue.Event(RecapEntered.apply, RecapEntered.command),
	catalogue.Event(PassUsed.apply, PassUsed.command),
	catalogue.Event(PassWithdrawn.apply, PassWithdrawn.command),
)

// Apply folds the competition's next record.
func (c *Competition) Apply(r events.Record) error {
	c.rolled = 0
	if err := eventTypes.Apply(c, r); err != nil {
		return err
	}
	if c.records = r.N; c.rolled == 0 && r.Type != (BallUndone{}).Type() {
		c.lastOther = r.N
	}
	c.noteOrganiser(r.By)
	c.followLead(r.At)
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
	err := eventTypes.Recheck(c, r)
	if err != nil && c.Source.N == 1 {
		// The first release gave a turn to the games that an import had no score for.
		older := *c
		if older.awaitsPassed = true; eventTypes.Recheck(&older, r) == nil {
			return nil
		}
	}
	return err
}

// Decode reads a record of a competition as its event. Results are a Finalised
// or an Imported, whichever way they were ranked.
func Decode(r events.Record) (events.Event, error) {
	event, err := eventTypes.Decode(r)
	switch e := event.(type) {
	case finalisedByFinish:
		return Finalised(e), err
	case importedAsWritten:
		return Imported(e), err
	}
	return event, err
}
