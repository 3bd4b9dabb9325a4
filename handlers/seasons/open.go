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
	"github.com/scorehall/scorehall/projections"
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
	if s.CheckWeek(week) != nil || !s.Weeks[week-1].Position || len(s.Weeks[week-1].Matches) > 0 {
		return nil
	}
	return d.run(ctx, league.Amend{Change: Drawn(s, week)})
}

// Drawn is the change that draws a position round, by the standings as they are.
func Drawn(s *season.Season, week int) league.WeeksScheduled {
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

// align gives an open night the schedule's date, teams and lanes. A side that nobody has
// touched since the earlier season gave it its line-up gets the one that the league has now.
func (d Desk) align(ctx context.Context, earlier *season.Season, week int) error {
	night, err := d.Night(week)
	if err != nil {
		return err
	}
	s, c := d.season(), projections.Copy(night).State
	if !c.Open() {
		return nil
	}
	untouched := func(lane *bowling.Lane) bool {
		for i, slots := range regulars(earlier, week, lane.Team) {
			if now := lane.Slots(i + 1); lane.Begun(i+1) || len(now) > 0 && !slices.EqualFunc(now, slots, bowling.Slot.Same) {
				return false
			}
		}
		return true
	}
	recap := bowling.EnterRecap{Date: s.Weeks[week-1].Date, Sides: sidesOf(s.Setup, week)}
	for i, side := range recap.Sides {
		if lane, has := c.LaneOf(side.Team); !has || untouched(lane) {
			recap.Sides[i].LineUps = regulars(s, week, side.Team)
		}
	}
	for _, lane := range c.Lanes {
		if len(s.MatchesOf(week, lane.Team)) == 0 && untouched(lane) {
			recap.Sides = append(recap.Sides, emptied(lane, c.Games))
		}
	}
	return d.inNight(ctx, night, unlessBowled{recap, c.Records()})
}

func emptied(lane *bowling.Lane, games int) bowling.Side {
	return bowling.Side{Team: lane.Team, Name: lane.TeamName, Label: lane.Label, LineUps: slices.Repeat([][]bowling.Slot{{}}, games)}
}

// unlessBowled leaves the line-ups of any side that has changed since the recap was drawn up.
type unlessBowled struct {
	recap bowling.EnterRecap
	seen  int
}

func (cmd unlessBowled) Decide(c *bowling.Competition, from events.Caller) (events.Decision, error) {
	cmd.recap.Sides = slices.Clone(cmd.recap.Sides)
	for i, side := range cmd.recap.Sides {
		if lane, has := c.LaneOf(side.Team); has && lane.Trail.After(cmd.seen) != 0 {
			cmd.recap.Sides[i].LineUps = nil
		}
	}
	return cmd.recap.Decide(c, from)
}

// Amend makes a change that was previewed when the league had seen so many records, and has the open nights follow it.
func (d Desk) Amend(ctx context.Context, amendment league.Amendment, seen int) error {
	earlier := d.season()
	if _, err := commands.Move(ctx, d.Service, d.League, amendment, d.From, seen); err != nil {
		return err
	}
	for _, night := range earlier.Nights() {
		if err := d.align(ctx, earlier, night.Week); err != nil {
			return err
		}
	}
	return nil
}
