package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A table is the rows below a header, with the problems found in them so far.
type table struct {
	vocabulary
	grid grid.Grid
	// header has no cells if the columns are taken in a fixed order.
	header   grid.Row
	meanings []meaning
	columns  map[meaning]int
	claims   map[int]claim
	// told has what was chosen for each column, if anything.
	told []string
	// levelTotals says that two columns had the same claim to be the total.
	levelTotals bool
	rows        []grid.Row
	problems    Problems
	// notes say what was read in a way that its author may want to check.
	notes Problems
}

// noColumn is the index of a column that the table does not have. Its cells are empty.
const noColumn = -1

func (t *table) column(f field) int { return t.columnOf(meaning{field: f}) }

func (t *table) columnOf(m meaning) int {
	if index, found := t.columns[m]; found {
		return index
	}
	return noColumn
}

func (t *table) has(f field) bool {
	return slices.ContainsFunc(t.meanings, func(m meaning) bool { return m.field == f })
}

func (t *table) nameColumn() int {
	for _, f := range []field{nameField, firstName, lastName} {
		if t.has(f) {
			return t.column(f)
		}
	}
	return slices.IndexFunc(t.meanings, func(m meaning) bool { return m.field == throwerField })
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

// isAside reports a row that is nobody's: a comment, a ruled line, the header
// again at the top of a printed page, or the sums at the foot.
func (t *table) isAside(row grid.Row) bool {
	name := row.Cell(t.nameColumn())
	first := row.Cells[slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })]
	switch {
	case len(row.Cells) == 1 && (strings.HasPrefix(first, "# ") || strings.HasPrefix(first, "```")):
		return true
	case !slices.ContainsFunc(row.Cells, func(cell string) bool { return !ruling.MatchString(cell) }):
		return true
	case slices.EqualFunc(row.Cells, t.header.Cells, strings.EqualFold):
		return true
	case row.Cell(t.column(statusField)) == "" && (sums.MatchString(cmp.Or(name, first)) || !t.first && otherSums.MatchString(cmp.Or(name, first))):
		t.note(row, noColumn, "Left out, as a row of sums.")
		return true
	}
	return false
}

var ruling = whole(`[-–—=_:]*`)

var sums = whole(`(?i)(?:(?:team|grand|sub|scratch|handicap)[ -]?)?(?:totals?|sum|averages?):?`)

var otherSums = whole(`(?i)(?:(?:mannschafts?|team)[ -]?)?(?:gesamt|summe|ergebnis|(?:durch)?schnitt):?|(?:totales|total|suma|promedio|somme|totaux|moyenne)(?: (?:del? )?(?:equipo|équipe|general|général))?:?`)
