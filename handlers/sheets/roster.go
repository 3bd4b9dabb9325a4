package sheets

import (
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

// rosterOrder is the order of the columns where there is no header.
var rosterOrder = []field{nameField, teamField, averageField, laneField, divisionField}

// ReadRoster reads a file, cells pasted from a spreadsheet, or a name on each
// line. If rows are wrong, the error is their Problems.
func ReadRoster(file []byte) ([]RosterRow, error) {
	t, err := rosterTable(file)
	if err != nil {
		return nil, err
	}
	var roster []RosterRow
	given := map[club.NameKey]int{}
	for _, row := range t.rows {
		if t.isAside(row) {
			continue
		}
		r := t.bowler(row)
		if key := club.KeyOf(r.Name); r.Name == "" {
			t.refuse(row, t.nameColumn(), "A name is needed.")
		} else if first, twice := given[key]; twice {
			t.refuse(row, t.nameColumn(), "%.40s is in row %d too. Add an initial if they are two people.", r.Name, first)
		} else {
			given[key] = row.Number
		}
		roster = append(roster, r)
	}
	if err := t.err(); err != nil {
		return nil, err
	}
	if len(roster) == 0 {
		return nil, noNames()
	}
	return roster, nil
}

func noNames() error { return events.Invalidf("Give at least one name.") }

// bowler reads what a row says of a person. A score sheet says it in the same way.
func (t *table) bowler(row grid.Row) RosterRow {
	return RosterRow{
		row: row.Number, Name: t.name(row), Team: t.label(row, teamField), Average: t.average(row),
		Lane: t.label(row, laneField), Division: t.label(row, divisionField),
	}
}

func rosterTable(file []byte) (*table, error) {
	grids, err := grid.Read(file, rateRosterRow)
	if err != nil {
		return nil, err
	}
	for _, g := range grids {
		index, rating := findHeader(g)
		// A lone heading further down may be a bowler or a team of that name.
		if rating == 0 || rating == 1 && index > 0 && g.Rows[index-1].Number == g.Rows[index].Number-1 {
			continue
		}
		t, err := tableAt(g, index)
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
			return withoutHeader(g)
		}
	}
	return nil, noNames()
}

// rateRosterRow lets "Ana Sample, Pin Pals, 182" be cut at its commas even
// without a header, and leaves "Sample, Ana" whole.
func rateRosterRow(row grid.Row) int {
	if rating := rateHeader(row); rating > 1 || rating == 1 && len(row.Cells) == 1 {
		return rating
	}
	if _, isNumber := number(row.Cells[min(2, len(row.Cells)-1)]); isNumber && len(row.Cells) > 1 {
		return 1
	}
	return 0
}

func withoutHeader(g grid.Grid) (*table, error) {
	rows, err := g.Below(0)
	t := &table{sheet: g.Sheet, rows: rows, columns: map[meaning]int{}}
	for i, f := range rosterOrder {
		t.meanings, t.columns[meaning{field: f}] = append(t.meanings, meaning{field: f}), i
	}
	// Two columns with three-figure numbers in the second are names and averages.
	averages, others := 0, 0
	for _, row := range rows {
		if value, isNumber := number(row.Cell(1)); len(row.Cells) == 2 && isNumber && value >= 100 {
			averages++
		} else if len(row.Cells) > 2 || len(row.Cells) == 2 && !isNumber {
			others++
		}
	}
	if averages > 0 && others == 0 {
		t.meanings = []meaning{{field: nameField}, {field: averageField}}
		t.columns = map[meaning]int{t.meanings[0]: 0, t.meanings[1]: 1}
	}
	return t, err
}
