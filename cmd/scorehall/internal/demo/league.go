package demo

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/seasons"
	"github.com/scorehall/scorehall/projections"
)

// The sample league has teams of three, and pastWeeks behind it.
const trio, pastWeeks = 3, 3

var (
	trios = []string{"Sample Owls", "Sample Larks", "Sample Wrens", "Sample Swifts", "Sample Herons", "Sample Robins"}
	// trioBowlers fill the teams in order.
	trioBowlers = slices.Concat(members, []member{
		{name: "Ines Sample", skill: 0.65}, {name: "Kofi Sample", skill: 0.70}, {name: "Lena Sample", skill: 0.35},
		{name: "Milo Sample", skill: 0.50}, {name: "Nia Sample", skill: 0.80}, {name: "Omar Sample", skill: 0.25},
		{name: "Pia Sample", skill: 0.45}, {name: "Quinn Sample", skill: 0.55}, {name: "Rosa Sample", skill: 0.60},
		{name: "Tariq Sample", skill: 0.20},
	})
)

// startTrios sets up a season in which the teams meet twice, and the week after pastWeeks is today.
func (c *Club) startTrios(ctx context.Context) {
	calendar := seasons.Calendar{
		From: 1, Until: 2 * (len(trios) - 1), Date: seasons.Later(time.Now().Format(time.DateOnly), -pastWeeks), FirstLane: 3,
	}
	command := league.Start{Name: "Sample Trios", Terms: league.UsualTerms(trio)}
	if c.err == nil {
		command.Weeks, c.err = calendar.Weeks([]int{1, 2, 3, 4, 5, 6})
	}
	c.trios = seasons.Desk{Service: c.service, From: organiser}
	c.trios.League = start(ctx, c, c.service.Hall.Leagues.Shelf, organiser, trioBowlers, func(people []events.Person) events.Command[*league.League] {
		command.Teams = make([]league.Roster, len(trios))
		for i, m := range trioBowlers {
			team := &command.Teams[i/trio]
			team.Name, team.Bowlers = trios[i/trio], append(team.Bowlers, league.Listing{Person: people[i], Book: m.average()})
		}
		return command
	})
}

func (c *Club) openTriosWeek(ctx context.Context, week int) (night competition) {
	if c.err == nil {
		c.err = c.trios.Open(ctx, week)
	}
	if c.err == nil {
		night, c.err = c.trios.Night(week)
	}
	return night
}

// triosNight enters a whole night as one recap, because its balls would slow the demo's start.
func (c *Club) triosNight(ctx context.Context, week int) {
	if week == 1 {
		c.startTrios(ctx)
	}
	night := c.openTriosWeek(ctx, week)
	if c.err != nil {
		return
	}
	do(ctx, c, night, organiser, recapOf(projections.Copy(night).State))
	if c.err == nil {
		_, c.err = c.trios.Issue(ctx, week, "")
	}
}

// recapOf has everyone bowl within some pins of their average.
func recapOf(night *bowling.Competition) (recap bowling.EnterRecap) {
	const spread = 35
	random := rand.New(rand.NewPCG(3, uint64(night.Night.Week)))
	for _, lane := range night.Lanes {
		side := bowling.Side{Team: lane.Team, Name: lane.TeamName, Label: lane.Label}
		for game := 1; game <= night.Games; game++ {
			slots := lane.Slots(game)
			for place := range slots {
				slots[place].Total = new(trioBowlers[(lane.Team-1)*trio+place].average() - spread + random.IntN(2*spread+1))
			}
			side.LineUps = append(side.LineUps, slots)
		}
		recap.Sides = append(recap.Sides, side)
	}
	return recap
}

// openTriosTonight returns a secretary's link and the first team's card.
func (c *Club) openTriosTonight(ctx context.Context) (secretary, card commands.Link) {
	if c.openTriosWeek(ctx, pastWeeks+1); c.err != nil {
		return secretary, card
	}
	_, c.err = commands.RunNamed(ctx, c.service, c.trios.League, []string{"Visiting Sample"}, func(people []events.Person) events.Command[*league.League] {
		return league.Issue{Right: league.Right{Role: events.Secretary, Secretary: people[0]}}
	}, organiser)
	// The league's start issued the teams' cards, so the secretary's grant comes after them.
	subject := c.trios.League.Subject()
	return commands.Link{Subject: subject, Grant: events.GrantID(len(trios) + 1)}, commands.Link{Subject: subject, Grant: 1}
}
