package seasons

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections/season"
)

// Open starts a week's night, with its lanes and regular line-ups. For one that is open, it brings the night into line with the schedule.
func (d Desk) Open(ctx context.Context, week int) error {
	if _, err := d.pass(); err != nil {
		return err
	}
	if err := d.now().State.CheckWeek(week); err != nil {
		return err
	}
	if err := d.draw(ctx, week); err != nil {
		return err
	}
	s := d.season()
	if s.Night(week) != nil {
		return d.align(ctx, s, week)
	}
	start := nightOf(d.now(), week, s.Games(week))
	for _, side := range sidesOf(s.Setup, week) {
		side.LineUps = regulars(s, week, side.Team)
		start.Sides = append(start.Sides, side)
	}
	return d.start(ctx, start)
}

func nightOf(l leagueNow, week, games int) bowling.StartNight {
	return bowling.StartNight{
		Night: bowling.Night{League: l.Subject.ID(), Week: week},
		Name:  fmt.Sprintf("%s, week %d", l.State.Name, week), Date: l.State.Weeks[week-1].Date, Games: games,
	}
}

// start has the league record the night's id, and then starts it. If another game has taken that id meanwhile, it records a new one.
func (d Desk) start(ctx context.Context, start bowling.StartNight) (err error) {
	if start.Secretary, err = d.pass(); err != nil {
		return err
	}
	const tries = 3
	taken := ""
	for range tries {
		if err := d.run(ctx, league.OpenWeek{Week: start.Week, Night: uuid.NewString(), Instead: taken}); err != nil {
			return err
		}
		taken = d.now().State.Night(start.Week)
		id, err := uuid.Parse(taken)
		if err == nil {
			_, err = commands.Start(ctx, d.Service, d.Service.Hall.Bowling, id, nil, func([]events.Person) nightCommand { return start }, d.From)
		}
		if _, notOpen := d.Night(start.Week); err != nil || notOpen == nil {
			return err
		}
	}
	return events.Refuse(events.NotSaved, "Week %d could not be opened, because other games keep taking its address. Try again.", start.Week)
}

// draw makes a position round's matches, if the week is one that has none yet.
func (d Desk) draw(ctx context.Context, week int) error {
	s := d.season()
	if week > len(s.Weeks) || !s.Weeks[week-1].Position || len(s.Weeks[week-1].Matches) > 0 {
		return nil
	}
	return d.run(ctx, league.Amend{Change: drawn(s, week)})
}

// drawn is the change that draws a position round, by the standings as they are.
func drawn(s *season.Season, week int) league.WeeksScheduled {
	drawn := s.Weeks[week-1]
	drawn.Position, drawn.Matches = true, s.PositionRound(week, FirstLane(s.Setup))
	return league.WeeksScheduled{From: week, Weeks: []league.Week{drawn}}
}

// sidesOf has each team of a week on the lane where it starts, with no line-up.
func sidesOf(s *league.Setup, week int) (sides []bowling.Side) {
	for _, m := range s.Matches(week) {
		for i, team := range m.Teams() {
			if team != 0 && !slices.ContainsFunc(sides, func(side bowling.Side) bool { return side.Team == team }) {
				sides = append(sides, bowling.Side{Team: team, Name: s.TeamName(team), Label: strconv.Itoa(m.Lane + i)})
			}
		}
	}
	return sides
}

func regulars(s *season.Season, week, team int) [][]bowling.Slot {
	slots := make([]bowling.Slot, s.Terms(week).LineUp)
	for i, b := range s.Regulars(team, week) {
		listing, _ := b.Listed()
		slots[i].Person = listing.Person
	}
	return slices.Repeat([][]bowling.Slot{slots}, s.Games(week))
}
