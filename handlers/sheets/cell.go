package sheets

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

const (
	maxLabelLength = 40
	leftError      = "The spreadsheet left the error %s here. Type the value in."
)

var (
	// guarded is a text that an export kept from being run as a formula.
	guarded = regexp.MustCompile(`^'+[=+\-@#]`)
	// sheetError is what a formula that failed leaves in its cell, in any language.
	sheetError = whole(`(?i)#[¡¿]?\pL[\pL\d/_. ]*[!?]|#(?:N[/.]?[ABDV]|I/T|PUUTTUU|SAKNAS|GETTING_DATA|##+)|(?:Err|Fehler):5\d\d`)
	// nothing is how people write that a cell has no value.
	nothing = whole(`(?i)|[-–—]+|n/?a|none|null|dnb|dns|abs|absent`)

	thousands = whole(`[1-3][,.' ]\d{3}`)
	decimal   = whole(`[+-]?\d+(?:[.,]\d*)?(?:[eE][+-]?\d{1,2})?`)
)

// unguard gives a cell's text as it was before an export guarded it.
func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && guarded.MatchString(cell) {
		return cell[1:]
	}
	if inner, isFormula := strings.CutPrefix(cell, `="`); isFormula && strings.Index(inner, `"`) == len(inner)-1 && inner != "" {
		return strings.TrimSpace(inner[:len(inner)-1])
	}
	return cell
}

// narrow unguards a cell, and makes its full-width digits and marks the usual ones.
func narrow(cell string) string {
	if cell = unguard(cell); utf8.RuneCountInString(cell) == len(cell) {
		return cell
	}
	return width.Narrow.String(cell)
}

// checkWorkedOut refuses a cell that has a formula's error, or a formula alone, and reports whether it is sound.
func (t *table) checkWorkedOut(row grid.Row, column int) bool {
	switch cell := row.Cell(column); {
	case cell == grid.Unsaved:
		t.refuse(row, column, "This formula was saved without its value. Open the workbook in a spreadsheet program and save it again, or type the value in.")
	case cell != "" && !isDigit(cell[0]) && sheetError.MatchString(cell):
		t.refuse(row, column, leftError, cell)
	default:
		return true
	}
	return false
}

// spare is a cell that the sheet can do without, which is empty if it is a formula alone.
func (t *table) spare(row grid.Row, column int) string {
	if row.Cell(column) == grid.Unsaved {
		t.note(row, column, "This formula was saved without its value, so it is read as empty.")
		return ""
	}
	return row.Cell(column)
}

// text reads a name or a label, which may be empty.
func (t *table) text(row grid.Row, column int, what string, limit int) string {
	t.checkWorkedOut(row, column)
	text := unguard(row.Cell(column))
	if refusal := events.CheckText(what, text, limit); text != "" && refusal != nil {
		t.refuse(row, column, "%s", refusal.Message)
	}
	return text
}

// number reads a point or a comma as the decimal mark.
func number(cell string) (value float64, ok bool) {
	cell = narrow(cell)
	if !decimal.MatchString(cell) {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return value, err == nil
}

// wholeNumber reads 176 however a spreadsheet wrote it: 176.0, 1.76E2. A series
// can reach 1,204, with any mark after the thousand.
func wholeNumber(cell string) (value int, ok bool) {
	if value, err := strconv.ParseInt(cell, 10, 32); err == nil {
		return int(value), true
	}
	if thousands.MatchString(cell) {
		cell = cell[:1] + cell[2:]
	}
	f, ok := number(cell)
	return int(f), ok && f == math.Trunc(f) && math.Abs(f) < 1e9
}

// average is nil for a bowler who has none.
func (t *table) average(row grid.Row) *int {
	column := t.column(averageField)
	cell := t.spare(row, column)
	average, ok := averageIn(cell)
	if !ok {
		t.refuse(row, column, "%.40q is not an average. Give a number from 0 to %d, or leave it empty.", cell, bowling.MaxScore)
	}
	return average
}

func averageIn(cell string) (average *int, ok bool) {
	if cell == "" || nothing.MatchString(cell) || strings.EqualFold(cell, "new") {
		return nil, true
	}
	// League sheets flag an average that comes from last season's book: bk182.
	value, ok := number(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(strings.TrimSuffix(cell, "*")), "bk")))
	if !ok || value < 0 || value > bowling.MaxScore {
		return nil, false
	}
	return new(int(value)), true
}

// label reads a team, a lane or a division.
func (t *table) label(row grid.Row, f field) string {
	text := t.text(row, t.column(f), "A "+string(f), maxLabelLength)
	if strings.Trim(text, "-–—") == "" {
		return ""
	}
	if f != laneField {
		return text
	}
	if lane, isNumber := wholeNumber(text); isNumber && strings.Contains(text, ".") {
		return strconv.Itoa(lane)
	}
	if day, month, isDate := dayAndMonth(text); isDate {
		// A spreadsheet takes the pair 3-4 for a date. The lower lane is always first.
		return strconv.Itoa(min(day, month)) + "–" + strconv.Itoa(max(day, month))
	}
	return text
}
