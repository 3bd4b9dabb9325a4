package bowling

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/sheets"
	"github.com/scorehall/scorehall/projections/stats"
	view "github.com/scorehall/scorehall/views/bowling"
)

// readRosterText reads what was typed or pasted, and adds the known players who were ticked.
func readRosterText(form *forms.Form) (rows []view.RosterRow) {
	if text := form.Text("roster"); strings.TrimSpace(text) != "" {
		readRoster := sheets.ReadRoster
		if format := bowling.Format(form.Text("format")); format == bowling.Teams || format == bowling.Baker {
			readRoster = sheets.ReadTeams
		}
		read, err := readRoster([]byte(text))
		if err != nil {
			form.Fail(events.Invalidf("%s", err).In("roster"))
		}
		for _, r := range read {
			row := view.RosterRow{Name: r.Name, Team: r.Team, Lane: r.Lane, Division: r.Division}
			if r.Average != nil {
				row.Average = strconv.Itoa(*r.Average)
			}
			rows = append(rows, row)
		}
	}
	listed := map[club.NameKey]bool{}
	for _, row := range rows {
		listed[club.KeyOf(row.Name)] = true
	}
	for _, name := range form.Filled("known") {
		if !listed[club.KeyOf(name)] {
			rows = append(rows, view.RosterRow{Name: name})
		}
	}
	return rows
}

// readRows reads the second step's rows. One without a name is left out.
func readRows(form *forms.Form) (rows []view.RosterRow) {
	for i, name := range form.Texts("player") {
		if strings.TrimSpace(name) != "" {
			cell := func(field string) string { return events.Tidy(form.TextAt(field, i)) }
			rows = append(rows, view.RosterRow{Name: name, Team: cell("team"), Average: cell("average"), Lane: cell("lane"), Division: cell("division")})
		}
	}
	return rows
}

// rosterText writes rows as a spreadsheet would paste them.
func rosterText(rows []view.RosterRow) string {
	table := [][]string{{"Name", "Team", "Average", "Lane", "Division"}}
	for _, row := range rows {
		table = append(table, []string{row.Name, row.Team, row.Average, row.Lane, row.Division})
	}
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = '\t'
	_ = writer.WriteAll(table) // Writing to memory can't fail.
	return text.String()
}

// rosterOf lists the bowlers as a set-up form would have them, lane by lane.
// Substitutes are left out. So is the average of anyone who has bowled since it was typed, which is offered afresh.
func (h *handler) rosterOf(r view.Reading) (rows []view.RosterRow) {
	for _, lane := range r.Lanes {
		for _, e := range lane.Entries {
			for _, person := range e.People() {
				name := r.Names(person.Player)
				// Two entries have one name once their players have been merged.
				if e.For == 0 && name != "" && !slices.ContainsFunc(rows, func(row view.RosterRow) bool { return row.Name == name }) {
					row := view.RosterRow{Name: name, Team: e.Team, Lane: lane.Label, Division: e.Division}
					if e.Average != nil && !h.bowledSince(r.Rulings.Who(person.Player), r.Terms) {
						row.Average = strconv.Itoa(*e.Average)
					}
					rows = append(rows, row)
				}
			}
		}
	}
	return rows
}

// bowledSince reports whether a player has finished an official game under a competition's rules, on its day or later.
func (h *handler) bowledSince(player events.PlayerID, terms bowling.Terms) bool {
	return slices.ContainsFunc(h.Site.Hall.Ledger.Games(player, stats.Filter{Kind: bowling.Kind, Rules: terms.Rules}), func(game stats.Played) bool {
		return game.Struck == nil && game.Bowling.Date >= terms.Date
	})
}
