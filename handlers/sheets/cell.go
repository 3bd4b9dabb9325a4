package sheets

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

const (
	perfectGame    = 300
	maxLabelLength = 40
)

var (
	// guarded is a text that an export kept from being run as a formula.
	guarded = regexp.MustCompile(`^'+[=+\-@]`)
	// sheetError is what a formula that failed leaves in its cell.
	sheetError = whole(`#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!)`)
	// nothing is how people write that a cell has no value.
	nothing = whole(`(?i)|[-–—]+|n/?a|none|null|dnb|dns|abs|absent`)

	thousands = whole(`[1-9]\d{0,2}[,.' ]\d{3}`)
	decimal   = whole(`[+-]?\d+(?:[.,]\d*)?(?:[eE][+-]?\d{1,2})?`)
)

// unguard gives a cell's text as it was before an export guarded it.
func unguard(cell string) string {
	if guarded.MatchString(cell) {
		return cell[1:]
	}
	if inner, isFormula := strings.CutPrefix(cell, `="`); isFormula && strings.Index(inner, `"`) == len(inner)-1 && inner != "" {
		return strings.TrimSpace(inner[:len(inner)-1])
	}
	return cell
}

// text reads a name or a label, which may be empty.
func (t *table) text(row grid.Row, column int, what string, limit int) string {
	if sheetError.MatchString(row.Cell(column)) {
		t.refuse(row, column, "The spreadsheet left the error %s here. Type the value in.", row.Cell(column))
	}
	text := unguard(row.Cell(column))
	if refusal := events.CheckText(what, text, limit); text != "" && refusal != nil {
		t.refuse(row, column, "%s", refusal.Message)
	}
	return text
}

func (t *table) name(row grid.Row) string {
	if t.has(nameField) && (!t.has(lastName) || t.has(firstName)) {
		return t.text(row, t.nameColumn(), "A name", club.MaxNameLength)
	}
	// "Name" beside "Surname" is the first name.
	joined := grid.Row{Number: row.Number, Cells: make([]string, t.nameColumn()+1)}
	if joined.Cells[t.nameColumn()] = row.Cell(t.nameColumn()); t.nameColumn() != t.column(lastName) {
		joined.Cells[t.nameColumn()] = events.Tidy(row.Cell(t.nameColumn()) + " " + row.Cell(t.column(lastName)))
	}
	return t.text(joined, t.nameColumn(), "A name", club.MaxNameLength)
}

// number reads a point or a comma as the decimal mark.
func number(cell string) (value float64, ok bool) {
	cell = width.Narrow.String(unguard(cell))
	if !decimal.MatchString(cell) {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return value, err == nil
}

// wholeNumber reads 176 however a spreadsheet wrote it: 176.0, 1.76E2. Three
// digits after a mark are thousands, as in a series of 1,204, unless they are
// the zeros of 176.000.
func wholeNumber(cell string) (value int, ok bool) {
	if thousands.MatchString(cell) && len(cell) == len("1,204") {
		cell = cell[:1] + cell[2:]
	}
	f, ok := number(cell)
	return int(f), ok && f == math.Trunc(f) && math.Abs(f) < 1e9
}

// average is nil for a bowler who has none.
func (t *table) average(row grid.Row) *int {
	column := t.column(averageField)
	cell := row.Cell(column)
	if nothing.MatchString(cell) || strings.EqualFold(cell, "new") {
		return nil
	}
	// League sheets flag an average that comes from last season's book: bk182.
	value, ok := number(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(strings.TrimSuffix(cell, "*")), "bk")))
	if !ok || value < 0 || value > perfectGame {
		t.refuse(row, column, "%.40q is not an average. Give a number from 0 to %d, or leave it empty.", cell, perfectGame)
		return nil
	}
	return new(int(value))
}

// label reads a team, a lane or a division.
func (t *table) label(row grid.Row, f field) string {
	text := t.text(row, t.column(f), "A "+string(f), maxLabelLength)
	if whole, isNumber := wholeNumber(text); isNumber && f == laneField && strings.HasSuffix(text, ".0") {
		return strconv.Itoa(whole)
	}
	if day, month, isDate := dayAndMonth(text); isDate && f == laneField {
		// A spreadsheet takes the pair 3-4 for a date. The lower lane is always first.
		return strconv.Itoa(min(day, month)) + "–" + strconv.Itoa(max(day, month))
	}
	if strings.Trim(text, "-–—") == "" {
		return ""
	}
	return text
}

var (
	isoDate   = whole(`\d{4}-(\d\d)-(\d\d)(?:[ T]00:00(?::00)?)?`)
	shortDate = whole(`(\d\d?)[/.-](\d\d?)[/.-](?:\d\d|\d{4})`)
	dayFirst  = whole(`(\d\d?)[ .-]+(\pL{3,9})\.?(?:[ -]\d{2,4})?`)
	dayLast   = whole(`(\pL{3,9})[ .-]+(\d\d?)`)
)

// dayAndMonth gives the two numbers that were typed into a cell which a
// spreadsheet then turned into a date. Their order is lost.
func dayAndMonth(cell string) (a, b int, ok bool) {
	for _, pattern := range []*regexp.Regexp{isoDate, shortDate, dayFirst, dayLast} {
		if match := pattern.FindStringSubmatch(cell); match != nil {
			a, b = numberOrMonth(match[1]), numberOrMonth(match[2])
			return a, b, a > 0 && b > 0
		}
	}
	return 0, 0, false
}

func numberOrMonth(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return monthOf(word)
}

// months has the English, German, French and Spanish name of each.
var months = [12]string{
	"january januar janvier enero", "february februar fevrier febrero", "march marz mrz mars marzo", "april avril abril",
	"may mai mayo", "june juni juin junio", "july juli juillet julio", "august aout agosto",
	"september septembre septiembre", "october oktober octobre octubre", "november novembre noviembre", "december dezember decembre diciembre",
}

// monthOf takes a name or its first three letters or more, and is 0 for any other word.
func monthOf(word string) int {
	word = withoutAccents(strings.ToLower(word))
	for i, names := range months {
		if len(word) >= 3 && word != "jui" && strings.Contains(" "+names, " "+word) {
			return i + 1
		}
	}
	return 0
}
