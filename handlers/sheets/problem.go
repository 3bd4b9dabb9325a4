package sheets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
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
	// Flag is what would help on the command line, if anything.
	Flag string
	// kind is the same for problems that differ only in their values.
	kind string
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
	p := Problem{row: row.Number, column: t.title(column), Message: fmt.Sprintf(format, args...), kind: format}
	if format == "%s" {
		p.kind = values.ReplaceAllString(p.Message, "")
	}
	return p
}

var values = regexp.MustCompile(`"[^"]*"|\d+`)

// title is as in "D (Frame 3)".
func (t *table) title(column int) string {
	if heading := t.header.Cell(column); heading != "" {
		return letters(column) + " (" + heading + ")"
	}
	return letters(column)
}

func (t *table) refuse(row grid.Row, column int, format string, args ...any) {
	t.problems = append(t.problems, t.problemAt(row, column, format, args...))
}

func (t *table) note(row grid.Row, column int, format string, args ...any) {
	t.notes = append(t.notes, t.problemAt(row, column, format, args...))
}

// advise gives the newest problem its Flag.
func (ps Problems) advise(flag string) { ps[len(ps)-1].Flag = flag }

func columnFlag(column, meaning string) string {
	return fmt.Sprintf("--column %q", column+"="+meaning)
}

// fewProblems of one kind are each given with their own values.
const fewProblems = 3

// gathered has the problems from the top down, and one that many rows have just once.
func (ps Problems) gathered() (once Problems) {
	slices.SortStableFunc(ps, func(a, b Problem) int { return cmp.Compare(a.row, b.row) })
	type alike struct{ column, kind string }
	counts := map[alike]int{}
	for _, p := range ps {
		counts[alike{p.column, p.kind}]++
	}
	first, others := map[alike]int{}, map[int][]int{}
	for _, p := range ps {
		key := alike{p.column, p.kind}
		if counts[key] <= fewProblems || p.row == 0 {
			key.kind = p.Message
		}
		if i, said := first[key]; !said {
			first[key], once = len(once), append(once, p)
		} else if p.row != once[i].row {
			others[i] = append(others[i], p.row)
		}
	}
	for i, rows := range others {
		once[i].Message += fmt.Sprintf(" The same goes for %s.", rowsInWords(slices.Compact(rows)))
	}
	return once
}

// rowsInWords is as in "rows 3 to 9, 12".
func rowsInWords(rows []int) string {
	const mostRuns = 20
	if len(rows) == 1 {
		return fmt.Sprint("row ", rows[0])
	}
	var runs []string
	for len(rows) > 0 && len(runs) < mostRuns {
		n := 1
		for n < len(rows) && rows[n] == rows[0]+n {
			n++
		}
		if runs = append(runs, strconv.Itoa(rows[0])); n > 1 {
			runs[len(runs)-1] += fmt.Sprint(" to ", rows[n-1])
		}
		rows = rows[n:]
	}
	if len(rows) > 0 {
		return fmt.Sprintf("rows %s and %d more", strings.Join(runs, ", "), len(rows))
	}
	return "rows " + strings.Join(runs, ", ")
}

func (t *table) err() error {
	if len(t.problems) == 0 {
		return nil
	}
	return t.problems.gathered()
}

// letters names the column at an index as a spreadsheet does. It is empty for noColumn.
func letters(index int) string {
	name, _ := excelize.ColumnNumberToName(index + 1)
	return name
}
