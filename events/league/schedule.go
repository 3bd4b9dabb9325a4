package league

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Week is one night of the schedule.
type Week struct {
	// Date is as 2006-01-02.
	Date    string  `json:"date"`
	Matches []Match `json:"matches,omitempty"`
	// Position says that the teams meet by their places. It has no matches until it is drawn.
	Position bool `json:"position_round,omitempty"`
	// NewPart says that points and team pins start again, as in the second half of a split season.
	NewPart bool `json:"new_part,omitempty"`
}

// A Match is two teams on a pair of lanes. A team of 0 is the bye.
type Match struct {
	// Game is 0 for a match of the whole night, or else its one game.
	Game int `json:"game,omitempty"`
	// Lane is the first of the pair, where Odd starts.
	Lane int `json:"lane"`
	Odd  int `json:"odd"`
	Even int `json:"even"`
}

// Teams are those on the first lane and the second.
func (m Match) Teams() [2]int { return [2]int{m.Odd, m.Even} }

// Has reports whether a team is in the match.
func (m Match) Has(team int) bool { return team != 0 && (m.Odd == team || m.Even == team) }

// Lanes names the pair, as in "7–8".
func (m Match) Lanes() string { return fmt.Sprintf("%d–%d", m.Lane, m.Lane+1) }

// Matches are those of a week in the order of their games and lanes. In the place of a team that has left is its heir, or a bye.
func (s *Setup) Matches(week int) (matches []Match) {
	for _, m := range s.Weeks[week-1].Matches {
		if m.Odd, m.Even = s.inPlaceOf(m.Odd, week), s.inPlaceOf(m.Even, week); m.Odd != 0 || m.Even != 0 {
			matches = append(matches, m)
		}
	}
	slices.SortStableFunc(matches, Match.Compare)
	return matches
}

// Compare orders a week's matches by game, and then by lane.
func (m Match) Compare(other Match) int { return cmp.Or(m.Game-other.Game, m.Lane-other.Lane) }

func (s *Setup) inPlaceOf(team, week int) int {
	for s.CheckTeam(team) == nil {
		if s.Teams[team-1].In(week) {
			return team
		}
		team = s.Teams[team-1].Heir
	}
	return 0
}

// Part is the number of the part of the season that a week is in, from 1, with its first and last week.
func (s *Setup) Part(week int) (part, first, last int) {
	part, first, last = 1, 1, len(s.Weeks)
	for n := 2; n <= last; n++ {
		if s.Weeks[n-1].NewPart && n <= week {
			part, first = part+1, n
		} else if s.Weeks[n-1].NewPart {
			last = n - 1
		}
	}
	return part, first, last
}

// Parts is 1, unless the season is split.
func (s *Setup) Parts() int {
	parts, _, _ := s.Part(len(s.Weeks))
	return parts
}

// CheckWeek refuses a number that is no week's.
func (s *Setup) CheckWeek(week int) error {
	if week < 1 || week > len(s.Weeks) {
		return events.Invalidf("There is no week %d. They are numbered 1 to %d.", week, len(s.Weeks)).In("week")
	}
	return nil
}

// CheckDate refuses text that is not a day.
func CheckDate(date string) error {
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return events.Invalidf("Give the date as year, month and day, such as 2026-03-14.").In("date")
	}
	return nil
}

func (s *Setup) checkSchedule() error {
	if len(s.Weeks) == 0 {
		return events.Invalidf("A season has 1 to %d weeks.", MaxWeeks).In("weeks")
	}
	for i, week := range s.Weeks {
		if err := CheckDate(week.Date); err != nil {
			return err
		}
		if i > 0 && week.Date < s.Weeks[i-1].Date {
			return events.Invalidf("Week %d would be on %s, which is before week %d on %s.", i+1, week.Date, i, s.Weeks[i-1].Date).In("date")
		}
		if err := s.checkMatches(i + 1); err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) checkMatches(week int) error {
	given := s.Weeks[week-1].Matches
	for _, m := range given {
		switch {
		case m.Odd < 0 || m.Even < 0 || max(m.Odd, m.Even) > len(s.Teams):
			return s.CheckTeam(cmp.Or(min(m.Odd, m.Even, 0), max(m.Odd, m.Even)))
		case m.Lane < 1 || m.Lane > maxLane:
			return events.Invalidf("Lanes are numbered from 1 to %d.", maxLane+1).In("lane")
		case m.Game < 0 || m.Game > MaxGames || (m.Game == 0) != (given[0].Game == 0):
			return events.Invalidf("The matches of week %d must all last the night, or all be one game.", week)
		}
	}
	met, last := map[[2]int]bool{}, Match{Game: -1}
	for _, m := range s.Matches(week) {
		if m.Game == last.Game && m.Lane < last.Lane+2 {
			return events.Invalidf("In week %d, two matches would share lane %d.", week, m.Lane).In("lane")
		}
		for _, team := range m.Teams() {
			if team != 0 && met[[2]int{m.Game, team}] {
				return events.Invalidf("In week %d, %s would be in two places at once.", week, s.TeamName(team))
			}
			met[[2]int{m.Game, team}] = true
		}
		last = m
	}
	return nil
}

// WeeksScheduled replaces the weeks from one on, and adds any that go past the end. With Last, the season ends after them.
type WeeksScheduled struct {
	From  int    `json:"from_week"`
	Weeks []Week `json:"weeks,omitempty"`
	Last  bool   `json:"last,omitempty"`
	Why
}

// Type is the stored name.
func (WeeksScheduled) Type() string { return "league.weeks-scheduled" }

func (e WeeksScheduled) change(s *Setup) error {
	if e.From != len(s.Weeks)+1 && s.CheckWeek(e.From) != nil {
		return s.CheckWeek(e.From)
	}
	end := min(e.From-1+len(e.Weeks), len(s.Weeks))
	if e.Last {
		end, s.OpenEnded = len(s.Weeks), false
	}
	s.Weeks = slices.Replace(s.Weeks, e.From-1, end, e.Weeks...)
	return nil
}

// NightCancelled gives a week the date of the next, and so on. The last week is put off until Ends.
type NightCancelled struct {
	Week int `json:"week"`
	// Date is the one that is cancelled.
	Date string `json:"date"`
	Ends string `json:"last_date"`
	Why
}

// Type is the stored name.
func (NightCancelled) Type() string { return "league.night-cancelled" }

func (e NightCancelled) change(s *Setup) error {
	if err := s.CheckWeek(e.Week); err != nil || s.Weeks[e.Week-1].Date != e.Date {
		return err
	}
	for i := e.Week; i < len(s.Weeks); i++ {
		s.Weeks[i-1].Date = s.Weeks[i].Date
	}
	s.Weeks[len(s.Weeks)-1].Date = e.Ends
	return nil
}
