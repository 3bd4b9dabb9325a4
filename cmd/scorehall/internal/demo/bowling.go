package demo

import (
	"context"
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

type (
	competition = *projections.Live[*bowling.Competition]
	standing    = projections.Snapshot[*bowling.Competition]
)

// usualLeaves are what a first ball leaves, the common ones more than once.
var usualLeaves = [][]int{
	{10}, {10}, {10}, {7}, {7}, {4}, {5}, {6}, {6, 10}, {6, 10}, {4, 7}, {2, 8}, {3, 6, 10}, {2, 4, 5}, {1, 2, 4},
	{1, 3, 6}, {2, 4, 5, 8}, {1, 2, 4, 7}, {3, 10}, {5, 7}, {4, 6, 7},
}

func (c *Club) setUp(ctx context.Context, week int) competition {
	terms := bowling.Terms{
		Official: true, Name: fmt.Sprint("Sample League, week ", week), Date: c.service.Now().Format(time.DateOnly),
		Rules: bowling.Regulation, Games: 3, Format: bowling.Teams, Handicap: new(bowling.UsualHandicap()),
	}
	game := start(ctx, c, c.service.Hall.Bowling, organiser, members, func(people []events.Person) events.Command[*bowling.Competition] {
		command := bowling.Start{Terms: terms, Lanes: []string{"1", "2"}}
		for i, m := range members {
			command.Entrants = append(command.Entrants, bowling.Entrant{
				Person: people[i], Lane: i/4 + 1, Team: m.team, Division: m.division, Average: new(m.average()),
			})
		}
		return command
	})
	do(ctx, c, game, judge, bowling.Claim{Grant: c.judgesLink(ctx, game, "Jo Sample").Grant})
	return game
}

func (c *Club) judgesLink(ctx context.Context, game competition, name string) commands.Link {
	if c.err != nil {
		return commands.Link{}
	}
	_, c.err = commands.RunNamed(ctx, c.service, game, []string{name}, func(people []events.Person) events.Command[*bowling.Competition] {
		return bowling.Issue{Right: bowling.Right{Role: events.Judge, Judge: people[0]}}
	}, organiser)
	return commands.Link{Subject: game.Subject(), Grant: projections.Look(game, func(now standing) events.GrantID {
		return events.GrantID(len(now.State.Grants))
	})}
}

// roll bowls one ball for whoever is up on a lane, and reports whether anyone was.
func (c *Club) roll(ctx context.Context, game competition, lane int) bool {
	if c.err != nil {
		return false
	}
	turn := projections.Look(game, func(now standing) bowling.Turn {
		turn, _ := now.State.Up(now.State.Lanes[lane-1])
		return turn
	})
	if turn.Entry == 0 {
		return false
	}
	c.wait(12 * time.Second)
	left := c.leave(turn.Rack, members[(turn.Entry-1)%len(members)].skill)
	do(ctx, c, game, judge, bowling.Roll{Entry: turn.Entry, Left: &left})
	return true
}

// leave is what a bowler of some skill leaves standing of a rack.
func (c *Club) leave(rack bowling.Rack, skill float64) bowling.Leave {
	var pins []int
	if rack.Fresh && c.random.Float64() > 0.1+skill/2 {
		pins = usualLeaves[c.random.IntN(len(usualLeaves))]
	}
	// A visitor's ball may not have said which pins stand, so no more are left than did.
	for pin := 1; !rack.Fresh && pin <= bowling.AllPins && len(pins) < rack.Standing; pin++ {
		if rack.Up.Has(pin) && c.random.Float64() > 0.6+skill/3 {
			pins = append(pins, pin)
		}
	}
	leave, _ := bowling.LeaveOf(pins...)
	return leave
}

// bowl rolls up to so many balls on each lane, the lanes side by side.
func (c *Club) bowl(ctx context.Context, game competition, lanes, balls int) {
	for going := true; going && balls > 0; balls-- {
		going = false
		for lane := 1; lane <= lanes; lane++ {
			going = c.roll(ctx, game, lane) || going
		}
	}
}

// untilDone is more balls than any lane here has to bowl.
const untilDone = 1000

func (c *Club) leagueNight(ctx context.Context, week int, disputed bool) {
	game := c.setUp(ctx, week)
	c.bowl(ctx, game, 2, untilDone)
	if disputed && c.err == nil {
		spot := bowling.Spot{Entry: 2, Game: 1, Frame: 4}
		marks := projections.Look(game, func(now standing) string {
			if bowling.Regulation.Write(now.State.Entries[1].Games[0].Frames.Frame(spot.Frame)) == "8/" {
				return "9/"
			}
			return "8/"
		})
		do(ctx, c, game, judge, bowling.Correct{Edits: []bowling.Edit{{Spot: spot, Marks: marks}}, Reason: "Both teams saw the spare"})
	}
	do(ctx, c, game, judge, bowling.Finalise{})
}

func (c *Club) friendlyGame(ctx context.Context) {
	game := start(ctx, c, c.service.Hall.Bowling, judge, members[:3], func(people []events.Person) events.Command[*bowling.Competition] {
		return bowling.Friendly(bowling.Regulation, c.service.Now().Format(time.DateOnly), people)
	})
	c.bowl(ctx, game, 1, untilDone)
}

func (c *Club) openTonight(ctx context.Context, week int) Links {
	const balls = 42
	c.ago.Store(int64(2 * balls * 12 * time.Second))
	c.tonight = c.setUp(ctx, week)
	c.bowl(ctx, c.tonight, 2, balls)
	if c.err != nil {
		return Links{}
	}
	return Links{
		Tonight: c.tonight.Subject(), Judge: c.judgesLink(ctx, c.tonight, "Visiting Sample"),
		Scorer: commands.Link{Subject: c.tonight.Subject(), Grant: 1},
	}
}

// KeepBowling bowls tonight's second lane, a ball every few seconds, until
// ctx ends. The first lane is left to the visitor.
func (c *Club) KeepBowling(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(4 * time.Second):
			// A visitor may get in first, or withdraw the sample judge's right. Neither is a failure.
			c.err = nil
			c.roll(ctx, c.tonight, 2)
		}
	}
}
