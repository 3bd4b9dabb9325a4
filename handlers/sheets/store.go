package sheets

import (
	"context"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

type (
	command = events.Command[*bowling.Competition]
	live    = *projections.Live[*bowling.Competition]
	current = projections.Snapshot[*bowling.Competition]
)

// Subject is where the competition is stored, or would be.
func (c *Competition) Subject() events.Subject { return bowling.Kind.Subject(c.ID) }

// Store registers the new names and appends the competition, unless it is there already.
// If it was abandoned, it is stored again under another id.
func (c *Competition) Store(ctx context.Context, service *commands.Service, from events.Caller) (*projections.Live[*bowling.Competition], error) {
	id, _ := pastAbandoned(service.Hall, c.ID)
	players := castOf(c.names, service.Hall.Club)
	stored, err := commands.Start(ctx, service, service.Hall.Bowling, id, players.names, func(people []events.Person) command {
		return c.with(players.spread(people))
	}, from)
	if err != nil {
		return nil, err
	}
	// Whoever starts a friendly game may choose its id, and it must not pass for this competition.
	if !projections.Look(stored, func(now current) bool { return now.State.Official }) {
		return nil, events.Invalidf("A friendly game has taken the id of the competition of %s, so it can't be stored.", c.sheet.Date)
	}
	return stored, nil
}

// pastAbandoned follows an id past the competitions that had it and were abandoned, to one that stands, or to none.
func pastAbandoned(hall *projections.Hall, id uuid.UUID) (uuid.UUID, live) {
	for {
		stored, err := hall.Bowling.Find(id.String())
		if err != nil || !projections.Look(stored, func(now current) bool { return now.State.Abandoned }) {
			return id, stored
		}
		id = hashedID(id[:])
	}
}

// Remember keeps the choices of columns, to be offered for the next file with the same headings.
func (s ScoreSheet) Remember(ctx context.Context, service *commands.Service, from events.Caller) error {
	if s.Headings == "" {
		return nil
	}
	_, err := commands.Run(ctx, service, &service.Hall.Club.Live, club.ChooseColumns{Headings: s.Headings, Choices: s.Choices()}, from)
	return err
}

// Remembered are the choices that were last made for a file with the same headings.
func (s ScoreSheet) Remembered(people *projections.Club) []string {
	return projections.Look(&people.Live, func(now projections.Snapshot[*club.Club]) []string { return now.State.Columns(s.Headings) })
}
