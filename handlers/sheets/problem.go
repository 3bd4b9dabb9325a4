package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A Problem is something to change in a file, or to know about it.
type Problem struct {
	// row is 0 if it concerns the whole file.
	row int
	// column is as in "D (Frame 3)", and empty if it concerns the whole row.
	column  string
	Message string
}

// Place is as in "Row 5, column D (Frame 3)", and empty for the whole file.
func (p Problem) Place() string {
	switch {
	case p.row == 0:
		return ""
	case p.column == "":
		return fmt.Sprintf("Row %d", p.row)
	}
	return fmt.Sprintf("Row %d, column %s", p.row, p.column)
}

func (p Problem) String() string {
	if p.row == 0 {
		return p.Message
	}
	return p.Place() + ": " + p.Message
}

// Problems are all that is wrong with a file, from its top down.
type Problems []Problem

// Error has one problem on each line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Unwrap makes the problems a refusal like any other.
func (ps Problems) Unwrap() error { return events.Invalidf("%s", ps.Error()) }

func (t *table) problemAt(row grid.Row, column int, format string, args ...any) Problem {
	p := Problem{row: row.Number, Message: fmt.Sprintf(format, args...)}
	if column != noColumn {
		p.column = letters(column)
		if heading := t.header.Cell(column); heading != "" {
			p.column += " (" + heading + ")"
		}
	}
	return p
}

func (t *table) refuse(row grid.Row, column int, format string, args ...any) {
	t.problems = append(t.problems, t.problemAt(row, column, format, args...))
}

func (t *table) note(row grid.Row, column int, format string, args ...any) {
	t.notes = append(t.notes, t.problemAt(row, column, format, args...))
}

func (ps Problems) sort() {
	slices.SortStableFunc(ps, func(a, b Problem) int { return cmp.Compare(a.row, b.row) })
}

func (t *table) err() error {
	if len(t.problems) == 0 {
		return nil
	}
	t.problems.sort()
	return t.problems
}

// letters names the column at an index as a spreadsheet does.
func letters(index int) string {
	name, _ := excelize.ColumnNumberToName(index + 1)
	return name
}
