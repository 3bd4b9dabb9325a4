package demo

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/events/tournament"
	"github.com/scorehall/scorehall/projections"
)

// throwingCup is a knockout of all the members, on one device. Its last two matches are still to be played.
func (c *Club) throwingCup(ctx context.Context) {
	terms, hall := rpsls.FixtureTerms{FirstTo: 2}, c.service.Hall
	stored, _ := json.Marshal(terms) // It is one number.
	cup := start(ctx, c, hall.Tournaments.Shelf, player, members, func(people []events.Person) events.Command[*tournament.Tournament] {
		setup := tournament.Setup{Name: "Sample Games Night", Game: rpsls.Kind, Format: tournament.Knockout, BestOf: 1, Terms: stored}
		for _, person := range people {
			setup.Entrants = append(setup.Entrants, events.Side{Members: []events.Member{{Person: person}}})
		}
		return tournament.Start{Setup: setup}
	})
	for match := 1; match < len(members)-2 && c.err == nil; match++ {
		id := uuid.New()
		if do(ctx, c, cup, player, tournament.StartGame{Match: match, Game: id.String(), Results: hall.Tournaments.Results(cup.Subject())}); c.err == nil {
			first := rpsls.StartFixture{Fixture: *projections.Copy(cup).State.Games[match-1].Fixture, Terms: terms}
			c.playOut(ctx, startAs(ctx, c, hall.RPSLS.Shelf, id, player, nil, func([]events.Person) events.Command[*rpsls.Match] { return first }))
		}
	}
}
