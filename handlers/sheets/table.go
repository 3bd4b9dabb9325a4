package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A table is the rows below a header, with the problems found in them so far.
type table struct {
	sheet string
	// header has no cells if the columns are taken in a fixed order.
	header   grid.Row
	meanings []meaning
	columns  map[meaning]int
	rows     []grid.Row
	problems Problems
	// notes say what was read in a way that its author may want to check.
	notes Problems
}

// noColumn is the index of a column that the table does not have. Its cells are empty.
const noColumn = -1

// rateHeader counts the different things that a row names. Numbers count only
// beside a heading for the name, since every row of scores has them.
func rateHeader(row grid.Row) int {
	found, numbers := map[meaning]bool{}, 0
	for _, cell := range row.Cells {
		if m, _ := meaningOf(cell); m.field == numbered || m.field == ballField && isDigit(cell[0]) {
			numbers++
		} else if m.field != ignored {
			found[m] = true
		}
	}
	if found[meaning{field: nameField}] || found[meaning{field: lastName}] {
		return len(found) + numbers
	}
	return len(found)
}

// findHeader is the index and the rating of the row that looks most like a header.
func findHeader(g grid.Grid) (index, rating int) {
	for i, row := range g.Rows[:min(len(g.Rows), grid.HeadRows)] {
		if r := rateHeader(row); r > rating {
			index, rating = i, r
		}
	}
	return index, rating
}

// tableAt reads a grid whose header is at that index. The header may have two
// rows, as when "Frame 1" stands over "Ball 1" and "Ball 2".
func tableAt(g grid.Grid, index int) (*table, error) {
	t, end := headedBy(g.Rows[index]), index+1
	for upper := max(index-1, 0); upper <= index && upper+1 < len(g.Rows); upper++ {
		top, bottom := g.Rows[upper], g.Rows[upper+1]
		both := headedBy(stack(top, bottom))
		below, _ := meaningOf(bottom.Cell(both.nameColumn()))
		if isBowler := bottom.Cell(both.nameColumn()) != "" && below.field == ignored; !isBowler && len(both.columns) > len(t.columns) {
			t, end = both, upper+2
		}
	}
	var err error
	t.sheet = g.Sheet
	t.rows, err = g.Below(end)
	return t, err
}

// stack joins two rows of headings. A merged cell has its text in its first column only.
func stack(top, bottom grid.Row) grid.Row {
	joined, group := grid.Row{Number: bottom.Number}, ""
	for i := range max(len(top.Cells), len(bottom.Cells)) {
		if top.Cell(i) != "" {
			group = top.Cell(i)
		}
		heading := bottom.Cell(i)
		if m, _ := meaningOf(group + " " + heading); heading != "" && m.number > 0 {
			heading = strings.TrimSpace(group + " " + heading)
		} else if m, _ := meaningOf(top.Cell(i)); heading == "" && m.field != ignored {
			heading = top.Cell(i)
		}
		joined.Cells = append(joined.Cells, heading)
	}
	return joined
}

// headedBy gives each column its meaning. Of two with the same meaning, the one
// with the surer heading is read; if neither is surer, that is a problem.
func headedBy(header grid.Row) *table {
	t := &table{header: header, meanings: make([]meaning, len(header.Cells)), columns: map[meaning]int{}}
	ranks := make([]int, len(header.Cells))
	for i, heading := range header.Cells {
		t.meanings[i], ranks[i] = meaningOf(heading)
	}
	numbersAre := gameScore
	if slices.Contains(t.meanings, meaning{field: numbered, number: bowling.LastFrame}) && !slices.Contains(t.meanings, meaning{field: numbered, number: bowling.LastFrame + 1}) {
		numbersAre = frameField
	}
	for i, m := range t.meanings {
		if m.field == numbered {
			m.field = numbersAre
			t.meanings[i] = m
		}
		if rival, taken := t.columns[m]; m.field != ignored && (!taken || ranks[i] < ranks[rival]) {
			t.columns[m] = i
		}
	}
	for i, m := range t.meanings {
		if chosen := t.columns[m]; m.field != ignored && chosen != i {
			if t.meanings[i] = (meaning{}); ranks[i] == ranks[chosen] && (m.number > 0 || m.field == nameField || m.field == averageField || m.field == dateField) {
				t.refuse(header, i, "Column %s holds the %s too. Rename or remove one of them.", letters(chosen), m)
			}
		}
	}
	return t
}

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
	return noColumn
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
	case row.Cell(t.column(statusField)) == "" && sums.MatchString(cmp.Or(name, first)):
		t.note(row, noColumn, "Left out, as a row of sums.")
		return true
	}
	return false
}

var ruling = whole(`[-–—=_:]*`)

var sums = whole(`(?i)(?:(?:team|grand|sub|scratch|handicap)[ -]?)?(?:totals?|sum|averages?):?`)
