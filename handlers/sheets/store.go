package sheets

import (
	"context"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

// Subject is where the competition is stored, or would be.
func (c *Competition) Subject() events.Subject { return bowling.Kind.Subject(c.ID) }

// StoredIn reports whether the competition has been imported before.
func (c *Competition) StoredIn(hall *projections.Hall) bool {
	_, err := hall.Bowling.Find(c.ID.String())
	return err == nil
}

// Store registers the new names and appends the competition, unless it is there already.
func (c *Competition) Store(ctx context.Context, service *commands.Service, from events.Caller) (*projections.Live[*bowling.Competition], error) {
	stored, err := commands.Start(ctx, service, service.Hall.Bowling, c.ID, c.names, c.command, from)
	if err != nil {
		return nil, err
	}
	// Whoever starts a friendly game may choose its id, and it must not pass for this competition.
	if !projections.Look(stored, func(now projections.Snapshot[*bowling.Competition]) bool { return now.State.Official }) {
		return nil, events.Invalidf("A friendly game has taken the id of the competition of %s, so it can't be stored.", c.sheet.Date)
	}
	return stored, nil
}
