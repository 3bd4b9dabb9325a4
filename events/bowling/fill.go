package bowling

import (
	"slices"
	"strings"
)

// FillLanes gives a lane to each entrant who has none. A team stays together,
// on the lane of any member who has one. Each other team, or single bowler,
// goes to the emptiest lane. With a shuffle they are taken in its order, and
// with nil in the order given.
func FillLanes(entrants []Entrant, lanes int, shuffle func(n int, swap func(i, j int))) {
	var groups [][]*Entrant
	for i := range entrants {
		e := &entrants[i]
		g := slices.IndexFunc(groups, func(g []*Entrant) bool { return e.Team != "" && strings.EqualFold(g[0].Team, e.Team) })
		if g < 0 {
			g, groups = len(groups), append(groups, nil)
		}
		groups[g] = append(groups[g], e)
	}
	if shuffle != nil {
		shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	}

	taken := make([]int, lanes)
	seat := func(group []*Entrant, lane int) {
		for _, e := range group {
			if e.Lane == 0 {
				e.Lane = lane
			}
			taken[e.Lane-1]++
		}
	}
	var waiting [][]*Entrant
	for _, group := range groups {
		if i := slices.IndexFunc(group, func(e *Entrant) bool { return e.Lane != 0 }); i >= 0 {
			seat(group, group[i].Lane)
		} else {
			waiting = append(waiting, group)
		}
	}
	// The largest go first, or the last of them would overfill a lane.
	slices.SortStableFunc(waiting, func(a, b []*Entrant) int { return len(b) - len(a) })
	for _, group := range waiting {
		seat(group, slices.Index(taken, slices.Min(taken))+1)
	}
}

// BakerTeams makes one entrant of each team, whose members bowl in the order
// given. It also returns the row, from 1, of each team's first member.
func BakerTeams(bowlers []Entrant) (teams []Entrant, rows []int) {
	for row, bowler := range bowlers {
		i := slices.IndexFunc(teams, func(team Entrant) bool { return strings.EqualFold(team.Team, bowler.Team) })
		if i < 0 {
			i, rows = len(teams), append(rows, row+1)
			teams = append(teams, Entrant{Lane: bowler.Lane, Team: bowler.Team, Division: bowler.Division})
		}
		teams[i].Members = append(teams[i].Members, bowler.Person)
	}
	return teams, rows
}
