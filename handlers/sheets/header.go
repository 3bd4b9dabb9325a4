package sheets

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// rate counts the different things that a row names. Numbers count only beside a
// heading for the name. A row that is mostly figures is one of scores, and gets 0.
func (v vocabulary) rate(row grid.Row) int {
	found, numbers := map[meaning]bool{}, 0
	for _, cell := range row.Cells {
		if m := v.meaningOf(cell); m.field == numbered || m.field == ballField && isDigit(cell[0]) {
			numbers++
		} else if m.field != ignored {
			found[m] = true
		}
	}
	rating, named := len(found), found[meaning{field: nameField}] || found[meaning{field: lastName}]
	if rating == 0 {
		return 0
	}
	figures := v.figures(row)
	if named {
		rating += max(numbers-figures, 0)
	}
	if rating <= figures && (!named || len(found) == 1) {
		return 0
	}
	return rating
}

// figures counts the cells that a row of scores has and a header does not. A header's
// own numbers are those of games, frames or balls, so each is 1, or has the next or the last beside it.
func (v vocabulary) figures(row grid.Row) (n int) {
	var numbers []int
	for _, cell := range row.Cells {
		if value, isNumber := wholeNumber(cell); isNumber {
			numbers = append(numbers, value)
		} else if isFigure(cell) && v.meaningOf(cell).field == ignored {
			n++
		}
	}
	for _, value := range numbers {
		if value < 1 || value > mostBalls || value > 1 && !slices.Contains(numbers, value-1) && !slices.Contains(numbers, value+1) {
			n++
		}
	}
	return n
}

// mostBalls is what the longest game has.
const mostBalls = 21

// findHeader is the index and the rating of the row that looks most like a header.
func (v vocabulary) findHeader(g grid.Grid) (index, rating int) {
	for i, row := range g.Rows[:min(len(g.Rows), grid.HeadRows)] {
		if r := v.rate(row); r > rating {
			index, rating = i, r
		}
	}
	return index, rating
}

// unknownHeader is the index of a header in words that are not known, or -1. It is the widest row
// of words that has no row of figures as wide above it, and of two the lower, since a title comes first.
func (v vocabulary) unknownHeader(g grid.Grid) int {
	head, found, widest, widestFigures := g.Rows[:min(len(g.Rows), grid.HeadRows)], -1, 0, 0
	for i, row := range head {
		width := len(row.Cells)
		if widest = max(widest, width); v.figures(row) > 0 || slices.ContainsFunc(row.Cells, notBowled.MatchString) {
			widestFigures = max(widestFigures, width)
		} else if width > widestFigures && (found < 0 || width >= len(head[found].Cells)) {
			found = i
		}
	}
	if found < 0 || 2*len(head[found].Cells) <= widest {
		return -1
	}
	return found
}

var notBowled = whole(`(?i)dnb|dns|n/a|-`)

// tableAt reads a grid whose header is at that index. The header may have two
// rows, as when "Frame 1" stands over "Ball 1" and "Ball 2".
func (v vocabulary) tableAt(g grid.Grid, index int) (*table, error) {
	header, end := g.Rows[index], index+1
	for upper := max(index-1, 0); upper <= index && upper+1 < len(g.Rows); upper++ {
		top, bottom := g.Rows[upper], g.Rows[upper+1]
		both := v.stack(top, bottom)
		named := v.named(both)
		isBowler := v.figures(bottom) > 0 || slices.ContainsFunc([]field{nameField, firstName, lastName}, func(f field) bool {
			column, has := named[meaning{field: f}]
			return has && bottom.Cell(column) != "" && v.meaningOf(bottom.Cell(column)).field == ignored
		})
		if !isBowler && len(named) > len(v.named(header)) {
			header, end = both, upper+2
		}
	}
	return v.tableOf(g, header, end)
}

// named has a column for each meaning that a header seems to have.
func (v vocabulary) named(header grid.Row) map[meaning]int {
	columns := map[meaning]int{}
	for i, heading := range slices.Backward(header.Cells) {
		columns[v.meaningOf(heading)] = i
	}
	delete(columns, meaning{})
	return columns
}

// stack joins two rows of headings. A merged cell has its text in its first column only.
func (v vocabulary) stack(top, bottom grid.Row) grid.Row {
	joined, group := grid.Row{Number: bottom.Number}, ""
	for i := range max(len(top.Cells), len(bottom.Cells)) {
		if top.Cell(i) != "" {
			group = top.Cell(i)
		}
		heading := bottom.Cell(i)
		if heading != "" && v.meaningOf(group+" "+heading).number > 0 {
			heading = strings.TrimSpace(group + " " + heading)
		} else if heading == "" && v.meaningOf(top.Cell(i)).field != ignored {
			heading = top.Cell(i)
		}
		joined.Cells = append(joined.Cells, heading)
	}
	return joined
}
