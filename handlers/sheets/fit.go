package sheets

import (
	"slices"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A fit is how well a column's cells suit a meaning.
type fit int

const (
	misfit fit = iota
	// untried is the fit of a column with nothing in it.
	untried
	fitting
)

// sampled is how many rows a fit is judged by.
const sampled = 200

// fitOf lets a third of the cells be wrong, so that a slip is named and does not have its column ignored.
func fitOf(f field, rows []grid.Row, column int) fit {
	var cells []string
	for _, row := range rows[:min(len(rows), sampled)] {
		if cell := row.Cell(column); !nothing.MatchString(cell) && !sheetError.MatchString(cell) {
			cells = append(cells, cell)
		}
	}
	all := len(cells)
	cells = slices.DeleteFunc(cells, func(cell string) bool { return !f.takes(cell) })
	switch {
	case all == 0:
		return untried
	case 3*len(cells) < 2*all && all-len(cells) > 1 || len(cells) == 0 || !slices.ContainsFunc(cells, f.shownBy):
		return misfit
	}
	return fitting
}

// takes reports whether a cell could be of this field.
func (f field) takes(cell string) bool {
	value, isNumber := number(cell)
	switch f {
	case nameField, firstName, lastName, throwerField:
		return strings.ContainsFunc(cell, unicode.IsLetter) && !isFigure(cell)
	case averageField:
		_, is := averageIn(cell)
		return is
	case handicapField, blindHandicap:
		return isNumber
	case dateField:
		_, is := readDate(cell)
		return is
	case blindField:
		_, is := flagIn(cell)
		return is
	case gameNumber, entryField:
		_, is := gameNumberIn(cell)
		return is
	case marksField:
		return len(cell) > 2 && looksLikeMarks.MatchString(cell) && !isGames(cell)
	case gamesField:
		return len(gamesIn(cell)) > 0
	case gameScore, totalField, scratchField, seriesField, grossField:
		_, err := ReadScore(cell)
		return err == nil && !isGames(cell) && (f != gameScore || value <= bowling.MaxScore) || f == gameScore && len(cell) >= bowling.LastFrame && marksField.takes(cell)
	case ballField:
		return len(cell) <= len("(8)") || isNumber && value <= bowling.AllPins
	}
	return true
}

// shownBy reports a cell that sets this field apart from others, as 180 does a score from a match's points.
func (f field) shownBy(cell string) bool {
	const mostPoints = 30
	switch value, isNumber := number(cell); f {
	case gamesField:
		return isGames(cell)
	case gameScore, totalField, scratchField, seriesField, grossField:
		return !isNumber || value > mostPoints
	}
	return true
}

// countsRows reports a column of small numbers, each once and none left out.
func countsRows(rows []grid.Row, column int) bool {
	const highestStart = 10
	var numbers []int
	for _, row := range rows {
		if value, isNumber := wholeNumber(row.Cell(column)); isNumber {
			numbers = append(numbers, value)
		}
	}
	slices.Sort(numbers)
	n := len(numbers)
	return n > 0 && numbers[0] > 0 && numbers[0] <= max(highestStart, rows[0].Number) && numbers[n-1]-numbers[0] == n-1 && len(slices.Compact(numbers)) == n
}

// isFigure reports a cell that may be a score, marks or a date.
func isFigure(cell string) bool {
	if !strings.ContainsAny(cell, "0123456789") {
		return len(cell) >= bowling.LastFrame && strings.Contains(cell, "X") && looksLikeMarks.MatchString(cell)
	}
	_, isNumber := number(cell)
	if isNumber || looksLikeMarks.MatchString(cell) || blindScore.MatchString(cell) {
		return true
	}
	_, isDate := readDate(cell)
	return isDate
}

var (
	yes = whole(`(?i)1(?:[.,]0+)?|x|y|yes|t|true|ja?|wahr|oui|o|vrai|s[ií]?|verdadero|b|blind|absent|ciego|[✓✔☑*]`)
	no  = whole(`(?i)0(?:[.,]0+)?|n|no|f|false|nein|falsch|non|faux|falso|[☐✗]`)
)

// flagIn reads a yes or a no. An empty cell is a no.
func flagIn(cell string) (set, ok bool) {
	set = yes.MatchString(cell)
	return set, set || no.MatchString(cell) || nothing.MatchString(cell)
}
