package seasons

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/seasons/internal/rota"
)

// A Calendar is what a schedule is made from.
type Calendar struct {
	// From and Until are the numbers of the first and last week to make. The first is on Date, and the others on the same day of later weeks.
	From, Until int
	Date        string
	// Off are dates on which nobody bowls.
	Off       []string
	FirstLane int
	// Positions are the weeks that are position rounds, and Splits those that begin a new part.
	Positions, Splits []int
	// Games is set if the opponent changes with every game.
	Games int
}

// Later is the date so many weeks after another.
func Later(date string, weeks int) string {
	day, _ := time.Parse(time.DateOnly, date) // One that is not a date is refused where it is stored.
	return day.AddDate(0, 0, 7*weeks).Format(time.DateOnly)
}

// FarApart reports whether two dates are more than half a year apart, as if one had the wrong year.
func FarApart(a, b string) bool { return Later(min(a, b), 26) < max(a, b) }

// Weeks is a schedule for some teams, in which everyone meets once in each cycle.
func (c Calendar) Weeks(teams []int) ([]league.Week, error) {
	if err := c.check(len(teams)); err != nil {
		return nil, err
	}
	weeks, off := make([]league.Week, c.Until-c.From+1), slices.Clone(c.Off)
	rounds, numbers, date := rota.Rounds(len(teams), len(weeks)*max(c.Games, 1)), slices.Insert(slices.Clone(teams), 0, 0), c.Date
	for i := range weeks {
		for slices.Contains(off, date) {
			off = slices.DeleteFunc(off, func(day string) bool { return day == date })
			date = Later(date, 1)
		}
		week := league.Week{Date: date, Position: slices.Contains(c.Positions, c.From+i), NewPart: slices.Contains(c.Splits, c.From+i)}
		for game := min(c.Games, 1); game <= c.Games && !week.Position; game++ {
			for pair, on := range rounds[0] {
				week.Matches = append(week.Matches, league.Match{Game: game, Lane: c.FirstLane + 2*pair, Odd: numbers[on.Odd], Even: numbers[on.Even]})
			}
			rounds = rounds[1:]
		}
		weeks[i], date = week, Later(date, 1)
	}
	if len(off) > 0 {
		return nil, events.Invalidf("%s is not one of the league's nights, so it can't be a week off.", off[0]).In("off")
	}
	return weeks, nil
}

func (c Calendar) check(teams int) error {
	outside := func(week int) bool { return week < max(c.From, 2) || week > c.Until }
	switch err := league.CheckSize(teams, c.Until, 0); {
	case err != nil:
		return err
	case teams < 2:
		return events.Invalidf("A league needs at least two teams.").In("roster")
	case c.From < 1 || c.Until < c.From:
		return events.Invalidf("The last week is from %d to %d.", max(c.From, 1), league.MaxWeeks).In("weeks")
	case c.Games < 0 || c.Games > league.MaxGames:
		return events.Invalidf("The number of games a night is from 1 to %d.", league.MaxGames).In("games")
	case slices.ContainsFunc(c.Positions, outside):
		return events.Invalidf("A position round is one of weeks %d to %d.", max(c.From, 2), c.Until).In("position_rounds")
	case slices.ContainsFunc(c.Splits, outside):
		return events.Invalidf("A new part begins in one of weeks %d to %d.", max(c.From, 2), c.Until).In("splits")
	}
	return league.CheckDate(c.Date)
}

// FirstLane is the lowest that a league bowls on.
func FirstLane(s *league.Setup) int {
	first := 0
	for _, week := range s.Weeks {
		for _, m := range week.Matches {
			if first == 0 || m.Lane < first {
				first = m.Lane
			}
		}
	}
	return max(first, 1)
}
