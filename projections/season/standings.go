package season

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events/league"
)

// A Span is the weeks that standings are summed over.
type Span struct {
	First, Last int
	// Live adds the matches that are under way, as if they ended now.
	Live bool
}

// PartSoFar is a week with the earlier ones of its part of the season. Week 0 is before the first.
func (s *Season) PartSoFar(week int) Span {
	_, first, _ := s.Part(week)
	return Span{First: first, Last: week}
}

// A Standing is a team's place.
type Standing struct {
	Team, Place int
	Tied        bool
	Points
	// Scratch has blind and vacancy scores in it, and Total the handicaps too.
	Scratch, Total, Games int
	// HighGame and HighSeries are without handicap.
	HighGame, HighSeries int
}

// heirOf is the team that has another's points in a week.
func (s *Season) heirOf(team, week int) int {
	for t := s.Teams[team-1]; t.Bequeaths && s.Teams[t.Heir-1].From <= week; t = s.Teams[team-1] {
		team = t.Heir
	}
	return team
}

// Standings list the teams by points, and then by pins with handicap. A roll-off's winner goes before those who are level with it.
func (s *Season) Standings(span Span) []Standing {
	all := make([]Standing, len(s.Teams)+1)
	for week := span.First; week <= span.Last; week++ {
		for _, m := range s.Matches(week) {
			for _, side := range m.Sides {
				if side.Team != 0 && (m.Complete || span.Live) {
					all[s.heirOf(side.Team, span.Last)].take(side, span.Live)
				}
			}
		}
		for _, night := range s.teamNights(week) {
			st := &all[s.heirOf(night.team, span.Last)]
			st.HighGame, st.HighSeries = max(st.HighGame, night.game[scratch]), max(st.HighSeries, night.series[scratch])
		}
	}
	for _, a := range s.Adjustments {
		if st := &all[s.heirOf(a.Team, span.Last)]; a.Week >= span.First && a.Week <= span.Last {
			st.Won, st.Scratch, st.Total = st.Won+a.Points, st.Scratch+a.Pins, st.Total+a.Pins
		}
	}
	var standings []Standing
	for i, t := range s.Teams {
		gone := t.Left != 0 && t.Left <= max(span.First, t.From) && all[i+1] == Standing{}
		if all[i+1].Team = i + 1; t.From <= max(span.Last, 1) && s.heirOf(i+1, span.Last) == i+1 && !gone {
			standings = append(standings, all[i+1])
		}
	}
	return s.placed(standings, span)
}

func (st *Standing) take(side Result, live bool) {
	st.Points = st.plus(side.Standing)
	for _, g := range side.Games {
		if !g.Out && (g.Over || live && g.Begun) {
			st.Scratch, st.Total, st.Games = st.Scratch+g.Scratch, st.Total+g.Pins(), st.Games+1
		}
	}
}

func (s *Season) placed(standings []Standing, span Span) []Standing {
	winner := 0
	if part, first, last := s.Part(span.Last); span.First == first && span.Last == last {
		winner = s.RollOffWinner(part)
	}
	// A roll-off is for the title, so it parts nobody once a correction has put another team ahead.
	rolledOff := func(st Standing) int {
		ahead := func(other Standing) bool { return other.Won > st.Won && s.Teams[other.Team-1].In(span.Last) }
		if st.Team == winner && !slices.ContainsFunc(standings, ahead) {
			return 1
		}
		return 0
	}
	better := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Won, a.Won), rolledOff(b)-rolledOff(a), b.Total-a.Total)
	}
	slices.SortStableFunc(standings, better)
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && better(standings[i-1], standings[i]) == 0 {
			standings[i].Place, standings[i].Tied, standings[i-1].Tied = standings[i-1].Place, true, true
		}
	}
	return standings
}

// A Title is one part's, or with part 0 that between the parts' winners.
type Title struct {
	Part int
	// Winner is 0 while a match is owed, or while the teams that are Level need a roll-off.
	Winner int
	Level  []int
}

// Titles has one for each part, and in a split season the championship last. Pins decide none.
func (s *Season) Titles() (titles []Title) {
	for week := 1; week <= len(s.Weeks); {
		part, first, last := s.Part(week)
		titles, week = append(titles, s.title(part, s.leaders(first, last))), last+1
	}
	var winners []int
	for _, title := range titles {
		winners = append(winners, title.Winner)
	}
	switch slices.Sort(winners); {
	case len(titles) == 1:
		return titles
	case winners[0] == 0:
		return append(titles, Title{})
	}
	return append(titles, s.title(0, slices.Compact(winners)))
}

// Champion is the season's title.
func (s *Season) Champion() Title {
	titles := s.Titles()
	return titles[len(titles)-1]
}

func (s *Season) title(part int, leaders []int) Title {
	switch winner := s.RollOffWinner(part); {
	case len(leaders) == 1:
		return Title{Part: part, Winner: leaders[0]}
	case slices.Contains(leaders, winner):
		return Title{Part: part, Winner: winner, Level: leaders}
	}
	return Title{Part: part, Level: leaders}
}

// leaders are the teams with most points, of those that stayed to the end. There are none until every match is in.
func (s *Season) leaders(first, last int) (leaders []int) {
	for week := first; week <= last; week++ {
		if s.OpenEnded && last == len(s.Weeks) || s.Night(week) == nil || slices.ContainsFunc(s.Matches(week), func(m *Match) bool { return !m.Complete }) {
			return nil
		}
	}
	stayed := slices.DeleteFunc(s.Standings(Span{First: first, Last: last}), func(st Standing) bool { return !s.Teams[st.Team-1].In(last) })
	for _, st := range stayed {
		if st.Won == stayed[0].Won {
			leaders = append(leaders, st.Team)
		}
	}
	return leaders
}

// PositionRound pairs the first with the second and so on, by the standings before a week, on pairs from a lane up.
func (s *Season) PositionRound(week, firstLane int) (matches []league.Match) {
	var order []int
	for _, st := range s.Standings(s.PartSoFar(week - 1)) {
		order = append(order, s.heirOf(st.Team, week))
	}
	for _, team := range s.TeamsIn(week) {
		if !slices.Contains(order, team) {
			order = append(order, team)
		}
	}
	order = slices.DeleteFunc(order, func(team int) bool { return !s.Teams[team-1].In(week) })
	for pair := range slices.Chunk(append(order, 0)[:(len(order)+1)/2*2], 2) {
		matches = append(matches, league.Match{Lane: firstLane + 2*len(matches), Odd: pair[0], Even: pair[1]})
	}
	return matches
}
