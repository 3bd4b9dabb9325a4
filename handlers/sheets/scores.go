package sheets

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// MaxFileSize is the most bytes that a roster or a score sheet may have.
const MaxFileSize = grid.MaxBytes

// Options say what a file may leave unsaid. Only Today is needed.
type Options struct {
	// Rules overrides the file's own column of rule sets.
	Rules bowling.Rules
	// Date is for rows that have none, in any spelling that a file may use.
	Date      string
	DateOrder DateOrder
	// Sheet picks one of a workbook's sheets by name.
	Sheet string
	// Name is what the competitions are called. Handicap is nil for scratch.
	Name     string
	Handicap *bowling.HandicapTerms
	// Today is the date if nothing else gives one, as 2006-01-02.
	Today string
}

// A ScoreSheet is a file as it was understood.
type ScoreSheet struct {
	// Sheet is the sheet that was read, and Sheets are all those that hold scores.
	Sheet  string
	Sheets []string
	// Columns leaves out those that are empty.
	Columns []Column
	Notes   []Problem
	Doubt   *Doubt
	// Competitions has one for each date, the earliest first.
	Competitions []*Competition
}

// A Column is how one column was understood.
type Column struct {
	Letters, Heading string
	// Meaning is empty if the column was ignored.
	Meaning string
}

// ReadScores reads a score sheet in any of its layouts. If rows are wrong, the
// error is their Problems, and the sheet still says how its columns were understood.
func ReadScores(file []byte, options Options) (ScoreSheet, error) {
	t, sheets, err := scoreTable(file, options.Sheet)
	if err != nil {
		return ScoreSheet{}, err
	}
	sheet := ScoreSheet{Sheet: t.sheet, Sheets: sheets}
	if len(sheets) > 1 && options.Sheet == "" {
		t.note(grid.Row{}, noColumn, "Only the sheet %q was read. These have scores too: %s.", t.sheet, strings.Join(sheets[1:], ", "))
	}
	reader := newScoreReader(t, options.Rules)
	sheet.Columns = t.understood()
	if len(t.problems) > 0 {
		return sheet, t.err()
	}
	rows := slices.DeleteFunc(t.rows, reader.isAside)
	dates, err := newCalendar(t, rows, options)
	if err != nil {
		return sheet, err
	}
	days := reader.read(rows, dates)
	if sheet.Doubt = dates.doubt; len(t.problems) == 0 {
		if sheet.Competitions, err = t.competitions(days, options); err != nil {
			return sheet, err
		}
	}
	t.notes.sort()
	sheet.Notes = t.notes
	return sheet, t.err()
}

// scoreTable finds the wanted sheet, or else the first that has names and
// scores, or else the one that comes closest, for its header to be explained.
func scoreTable(file []byte, wanted string) (chosen *table, withScores []string, err error) {
	grids, err := grid.Read(file, rateHeader)
	if err != nil {
		return nil, nil, err
	}
	var names []string
	best, empty := 0, true
	for _, g := range grids {
		names, empty = append(names, g.Sheet), empty && len(g.Rows) == 0
		index, rating := findHeader(g)
		if rating == 0 {
			continue
		}
		t, err := tableAt(g, index)
		if err != nil {
			return nil, nil, err
		}
		if t.nameColumn() != noColumn && t.hasScores() && len(t.rows) > 0 {
			const complete = 1 << 20
			rating, withScores = complete, append(withScores, g.Sheet)
		}
		if rating > best && (wanted == "" || g.Sheet == "" || strings.EqualFold(g.Sheet, wanted)) {
			chosen, best = t, rating
		}
	}
	switch {
	case chosen != nil:
		return chosen, withScores, nil
	case empty:
		return nil, nil, events.Invalidf("The file is empty.")
	case wanted != "" && names[0] != "":
		return nil, nil, events.Invalidf("No sheet called %.40q has a header. The workbook's sheets are: %s.", wanted, strings.Join(names, ", "))
	}
	return nil, nil, events.Invalidf("No header was found in the first %d rows. Put a row of headings above the scores, such as Name, Game 1, Game 2.", grid.HeadRows)
}

func (t *table) hasScores() bool {
	return slices.ContainsFunc([]field{ballField, frameField, marksField, gameScore, scratchField, totalField}, t.has)
}

// ignore takes the columns of these fields out of the table.
func (t *table) ignore(fields ...field) {
	for i, m := range t.meanings {
		if slices.Contains(fields, m.field) {
			t.ignoreColumn(i)
		}
	}
}

func (t *table) ignoreColumn(index int) {
	if index != noColumn {
		delete(t.columns, t.meanings[index])
		t.meanings[index] = meaning{}
	}
}

func (t *table) understood() []Column {
	filled := make([]bool, len(t.meanings))
	for _, row := range t.rows {
		filled = append(filled, make([]bool, max(0, len(row.Cells)-len(filled)))...)
		for i, cell := range row.Cells {
			filled[i] = filled[i] || cell != ""
		}
	}
	var columns []Column
	for i := range filled {
		column := Column{Letters: letters(i), Heading: t.header.Cell(i)}
		if i < len(t.meanings) {
			column.Meaning = t.meanings[i].String()
		}
		if filled[i] || column.Heading != "" {
			columns = append(columns, column)
		}
	}
	return columns
}
