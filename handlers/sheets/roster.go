package sheets

import (
	"slices"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A RosterRow is one bowler to be entered.
type RosterRow struct {
	Name, Team, Lane, Division string
	// Average has dropped its fraction, and is nil if none is given.
	Average *int

	// row is where they stand in the file, from 1.
	row int
}

// ReadRoster reads a file, cells pasted from a spreadsheet, or a name on each
// line. If rows are wrong, the error is their Problems.
func ReadRoster(file []byte) ([]RosterRow, error) { return readRoster(file, false) }

// ReadTeams is ReadRoster where everybody needs a team, so "Ana Sample, Pin Pals" can't be one name.
func ReadTeams(file []byte) ([]RosterRow, error) { return readRoster(file, true) }

func readRoster(file []byte, inTeams bool) ([]RosterRow, error) {
	roster, err := sureWords.rosterRows(file, inTeams, func(*RosterRow) bool { return true })
	if err == nil && len(roster) == 0 {
		err = noNames()
	}
	return roster, err
}

// rosterRows reads each row, and lets needsName amend it and say whether it is a bowler's.
func (v vocabulary) rosterRows(file []byte, inTeams bool, needsName func(*RosterRow) bool) ([]RosterRow, error) {
	t, err := v.rosterTable(file, inTeams)
	if err != nil {
		return nil, err
	}
	t.settleNames()
	var roster []RosterRow
	given := map[club.NameKey]int{}
	for _, row := range t.rows {
		if t.isAside(row) {
			continue
		}
		r := t.bowler(row)
		if needsName(&r) {
			t.checkListedOnce(r, given)
		}
		roster = append(roster, r)
	}
	if err := t.err(); err != nil {
		return nil, err
	}
	return roster, nil
}

// checkListedOnce refuses a row without a name, or with one that is given already. It notes the row of any other.
func (t *table) checkListedOnce(r RosterRow, given map[club.NameKey]int) {
	if key, row := club.KeyOf(r.Name), (grid.Row{Number: r.row}); r.Name == "" {
		t.refuse(row, t.nameColumn(), "A name is needed.")
	} else if first, twice := given[key]; twice {
		t.refuse(row, t.nameColumn(), "%.40s is in row %d too. Add an initial if they are two people.", r.Name, first)
	} else {
		given[key] = r.row
	}
}

func noNames() error { return events.Invalidf("Give at least one name.") }

// bowler reads what a row says of a person. A score sheet says it in the same way.
func (t *table) bowler(row grid.Row) RosterRow {
	return RosterRow{
		row: row.Number, Name: t.name(row), Team: t.label(row, teamField), Average: t.average(row),
		Lane: t.label(row, laneField), Division: t.label(row, divisionField),
	}
}

// A roster needs no header, so it knows only the headings that are nobody's name.
func (v vocabulary) rosterTable(file []byte, inTeams bool) (*table, error) {
	grids, err := grid.Read(file, grid.Reading{Rate: v.rateRosterRow})
	if err != nil {
		return nil, err
	}
	for _, g := range grids {
		index, rating := v.findHeader(g)
		// A lone heading further down may be a bowler or a team of that name.
		if rating == 0 || rating == 1 && index > 0 && g.Rows[index-1].Number == g.Rows[index].Number-1 {
			continue
		}
		t, err := v.tableAt(g, index)
		if err != nil || t.nameColumn() != noColumn {
			return t, err
		}
		if rating > 1 {
			t.refuse(t.header, noColumn, "No column holds the names. Head it Name, Bowler or Player.")
			return nil, t.err()
		}
	}
	for _, g := range grids {
		if len(g.Rows) > 0 {
			return withoutHeader(g, inTeams)
		}
	}
	return nil, noNames()
}

// rateRosterRow lets "Ana Sample, Pin Pals, 182" be cut at its commas even
// without a header, and leaves "Sample, Ana" whole.
func (v vocabulary) rateRosterRow(row grid.Row) int {
	if rating := v.rate(row); rating > 1 || rating == 1 && len(row.Cells) == 1 {
		return rating
	}
	for _, column := range []int{1, 2} {
		if _, isNumber := number(row.Cell(column)); isNumber {
			return 1
		}
	}
	return 0
}

func withoutHeader(g grid.Grid, inTeams bool) (*table, error) {
	rows, err := g.Below(0)
	t := &table{rows: withTeamsCut(rows, inTeams), columns: map[meaning]int{}}
	for i, f := range columnsOf(t.rows) {
		t.meanings, t.columns[meaning{field: f}] = append(t.meanings, meaning{field: f}), i
	}
	return t, err
}

// withTeamsCut parts lines such as "Ana Sample, Pin Pals" at their last comma. Unless teams are
// needed, it does so only after full names, and if the endings recur, since "Sample, Ana" is one name.
func withTeamsCut(rows []grid.Row, inTeams bool) []grid.Row {
	cut, endings := slices.Clone(rows), map[club.NameKey]bool{}
	for i, row := range rows {
		if len(row.Cells) > 1 {
			return rows
		}
		name, team := row.Cell(0), ""
		if comma := strings.LastIndex(name, ","); comma >= 0 {
			name, team = strings.TrimSpace(name[:comma]), strings.TrimSpace(name[comma+1:])
		}
		if !inTeams && (team == "" || !strings.Contains(name, " ")) {
			return rows
		}
		cut[i].Cells, endings[club.KeyOf(team)] = []string{name, team}, true
	}
	if inTeams || len(endings) <= len(rows)/2 {
		return cut
	}
	return rows
}

const mostNumberedTeams = 50

// columnsOf is the order of the columns where there is no header. The second holds
// teams, unless its numbers are too high for that, or higher than those beside it.
func columnsOf(rows []grid.Row) []field {
	var highest [3]float64
	var hasWords [3]bool
	for _, row := range rows {
		for column := 1; column <= 2; column++ {
			value, isNumber := number(row.Cell(column))
			highest[column] = max(highest[column], value)
			hasWords[column] = hasWords[column] || !isNumber && strings.ContainsFunc(row.Cell(column), unicode.IsLetter)
		}
	}
	switch {
	case hasWords[1] || highest[1] <= highest[2] || highest[1] <= mostNumberedTeams && highest[2] == 0:
		return []field{nameField, teamField, averageField, laneField, divisionField}
	case hasWords[2]:
		return []field{nameField, averageField, teamField, laneField, divisionField}
	}
	return []field{nameField, averageField, laneField, divisionField}
}
