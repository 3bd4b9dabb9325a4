package seasons_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/handlers/seasons"
)

func TestACalendarSkipsWeeksOffAndLeavesAPositionRoundOutOfTheCycle(t *testing.T) {
	t.Parallel()
	c := seasons.Calendar{From: 1, Until: 4, Date: "2026-12-15", Off: []string{"2026-12-29", "2026-12-22"}, FirstLane: 5, Positions: []int{2}, Splits: []int{3}}
	weeks, err := c.Weeks([]int{2, 4, 7})
	must(t, err)
	var got []string
	met := map[[2]int]int{}
	for _, week := range weeks {
		text := fmt.Sprint(week.Date, " ", week.Position, week.NewPart)
		for _, m := range week.Matches {
			text += fmt.Sprint(" ", m.Lane)
			met[[2]int{min(m.Odd, m.Even), max(m.Odd, m.Even)}]++
		}
		got = append(got, text)
	}
	const wanted = "2026-12-15 false false 5 7, 2027-01-05 true false, 2027-01-12 false true 5 7, 2027-01-19 false false 5 7"
	if strings.Join(got, ", ") != wanted || fmt.Sprint(met) != "map[[0 2]:1 [0 4]:1 [0 7]:1 [2 4]:1 [2 7]:1 [4 7]:1]" {
		t.Errorf("the weeks are %q, and the meetings %v", got, met)
	}
}

func TestACalendarThatCantBeKeptIsRefused(t *testing.T) {
	t.Parallel()
	for refusal, c := range map[string]seasons.Calendar{
		"2026-03-11 is not one of the league's nights": {From: 1, Until: 3, Off: []string{"2026-03-11"}},
		"A position round is one of weeks 2 to 3":      {From: 1, Until: 3, Positions: []int{1}},
		"A new part begins in one of weeks 2 to 3":     {From: 1, Until: 3, Splits: []int{4}},
		"The last week is from 5 to 52":                {From: 5, Until: 3},
	} {
		c.Date = "2026-03-03"
		if _, err := c.Weeks([]int{1, 2}); err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("got %v, and not: %s", err, refusal)
		}
	}
}
