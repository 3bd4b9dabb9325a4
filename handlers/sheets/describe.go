package sheets

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A Column is how one column was understood.
type Column struct {
	Letters, Heading string
	// Meaning is empty if the column was ignored.
	Meaning string
	// ReadAs is a heading with that meaning, or Ignore. Told is the one that was chosen for it, if any.
	ReadAs, Told string
}

// shownRows is how many of a sheet's rows go with its columns.
const shownRows = 5

// describe says how the columns were understood, and notes all that was passed over or assumed.
func (t *table) describe(sheet *ScoreSheet) {
	sheet.Rows, sheet.RowCount = make([][]string, min(len(t.rows), shownRows)), len(t.rows)
	sheet.Nameless = t.nameColumn() == noColumn
	var unread []string
	for i, m := range t.meanings {
		if t.header.Cell(i) == "" && !slices.ContainsFunc(t.rows, func(row grid.Row) bool { return row.Cell(i) != "" }) {
			continue
		}
		sheet.Columns = append(sheet.Columns, Column{Letters: letters(i), Heading: t.header.Cell(i), Meaning: m.String(), ReadAs: m.heading(), Told: t.told[i]})
		for row := range sheet.Rows {
			sheet.Rows[row] = append(sheet.Rows[row], strings.Replace(t.rows[row].Cell(i), grid.Unsaved, "(a formula)", 1))
		}
		switch {
		case m.field != ignored || strings.EqualFold(t.told[i], Ignore):
		case t.told[i] != "":
			t.note(t.header, i, "The other columns leave no use for this one as %s, so it is ignored.", t.told[i])
		case t.holdsFigures(i):
			unread = append(unread, t.title(i))
		}
	}
	if len(unread) > 0 {
		t.note(grid.Row{}, noColumn, "Ignored, though they hold numbers or flags: %s. If one is a game's number, a score, a handicap or a blind mark, say so.", strings.Join(unread, ", "))
		t.notes.advise(columnFlag("HEADING", "MEANING"))
	}
	if t.grid.Assumed != "" {
		t.note(grid.Row{}, noColumn, "This file is not Unicode, so it is read as %s. If a name looks wrong, say which encoding it has.", t.grid.Assumed)
		t.notes.advise("--encoding windows-1250")
	}
	if len(t.grid.Hidden) > 0 {
		t.note(grid.Row{}, noColumn, "The workbook has hidden rows, which are read like the others: %s. Delete any that should not count.", rowsInWords(t.grid.Hidden))
	}
}

// holdsFigures reports whether any cell of a column is a number, a date, marks or a flag.
func (t *table) holdsFigures(column int) bool {
	words := map[string]bool{"": true}
	return slices.ContainsFunc(t.rows, func(row grid.Row) bool {
		cell := row.Cell(column)
		if words[cell] {
			return false
		}
		words[cell] = true
		return cell == grid.Unsaved || isFigure(cell) || yes.MatchString(cell) || no.MatchString(cell)
	})
}

// Choices are those that were told, by their columns' letters, for another file with these headings.
func (s ScoreSheet) Choices() (choices []string) {
	for _, c := range s.Columns {
		if c.Told != "" {
			choices = append(choices, c.Choice(c.Told))
		}
	}
	return choices
}

// Choice is the answer that gives this column a meaning.
func (c Column) Choice(meaning string) string { return "$" + c.Letters + "=" + meaning }
