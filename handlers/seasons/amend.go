package seasons

import (
	"context"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
)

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
	// A move that is stale, or a repeat, is answered as that.
	if _, err := d.Result(amendment); err != nil && (seen == commands.Unseen || amendment.Overtaken(d.now().State, seen) == 0) {
		return err
	}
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

// Result is the set-up that an amendment would leave. It is refused if the nights, which the league's rules can't see, could not follow it.
func (d Desk) Result(amendment league.Amendment) (*league.Setup, error) {
	l := d.now()
	next, err := amendment.Result(l.State)
	if err != nil {
		return nil, err
	}
	s := d.Service.Hall.Leagues.Season(l)
	for _, night := range s.Nights() {
		was, terms := s.Terms(night.Week), next.Terms(night.Week)
		if terms.Games != was.Games && terms.Games != night.Games || terms.LineUp != was.LineUp && slices.ContainsFunc(s.Matches(night.Week), (*season.Match).Begun) {
			return nil, events.Invalidf("Week %d has been opened, so it keeps its number of games, and once it has scores the size of its line-ups. Choose a later week.", night.Week).In("week")
		}
		for team := len(next.Teams) + 1; team <= len(s.Teams); team++ {
			if hasBowled(night.Side(team)) {
				return nil, events.Invalidf("%s have scores in week %d. Withdraw the team, or clear their recap first.", s.TeamName(team), night.Week)
			}
		}
	}
	return next, nil
}

func hasBowled(side *season.Side) bool {
	return side != nil && slices.ContainsFunc(slices.Concat(side.Games...), func(line season.Line) bool { return line.Present() && (line.Frames > 0 || line.Kind != season.Bowling) })
}
