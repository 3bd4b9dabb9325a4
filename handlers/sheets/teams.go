package sheets

import (
	"slices"

	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A TeamDoubt is a team whose name nearly matches one that more rows have.
type TeamDoubt struct {
	Team, Near string
	// Same says that it was said to be that team, and is read as it.
	Same bool
}

func (r *scoreReader) teamDoubts(rows []grid.Row) (doubts []TeamDoubt) {
	var teams []string
	counts, column := map[string]int{}, r.column(teamField)
	for _, row := range rows {
		team := unguard(row.Cell(column))
		if counts[team]++; counts[team] == 1 && team != "" && len(teams) < mostCompared {
			teams = append(teams, team)
		}
	}
	slices.SortStableFunc(teams, func(a, b string) int { return counts[b] - counts[a] })
	for i, near := range Near(teams, nil) {
		if near != "" {
			doubts = append(doubts, TeamDoubt{Team: teams[i], Near: near, Same: slices.Contains(r.options.answers().SameTeams, teams[i])})
		}
	}
	return doubts
}

func (r *scoreReader) teamMeant(team string) string {
	for _, doubt := range slices.Backward(r.teams) {
		if doubt.Same && club.KeyOf(doubt.Team) == club.KeyOf(team) {
			team = doubt.Near
		}
	}
	return team
}
