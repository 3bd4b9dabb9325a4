package sheets

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A scoreReader reads the games of a table. A row is either a bowler's whole
// series, with a column for each game, or one game.
type scoreReader struct {
	*table
	rules bowling.Rules
	// best is the perfect game under each rule set.
	best map[bowling.Rules]int
	// series says that each game has a column.
	series bool
	// total is the column that states what a row adds up to.
	total int
	// frames holds the columns of each frame: one, or one for each ball. They
	// are all empty if the table has no columns for frames.
	frames [bowling.LastFrame][]int
	// minusMoved says that a spreadsheet may have turned each 9- into -9.
	minusMoved bool
}

// newScoreReader settles the layout, and ignores the columns that it has no use for.
func newScoreReader(t *table, rules bowling.Rules) *scoreReader {
	r := &scoreReader{table: t, rules: rules, best: map[bowling.Rules]int{}}
	for _, rules := range bowling.RuleSets() {
		r.best[rules] = rules.Best(nil)
	}
	if t.nameColumn() == noColumn {
		t.refuse(t.header, noColumn, "No column holds the names. Head it Name, Bowler or Player.")
	}
	if !t.hasScores() {
		t.refuse(t.header, noColumn, "No column holds scores. Head them Game 1, Game 2 and so on, or Score, Frames, Frame 1 or Frame 1 Ball 1.")
	}
	if rules != "" {
		t.ignore(rulesField)
	}
	if t.has(nameField) && t.has(firstName) {
		t.ignore(firstName, lastName)
	}
	totals := []field{scratchField, totalField}
	switch {
	case t.has(ballField) || t.has(frameField):
		t.ignore(marksField, gameScore, seriesField)
		r.findFrames()
		r.lookForMovedMinus()
	case t.has(gameScore):
		t.ignore(marksField, gameNumber)
		r.series, totals = true, []field{scratchField, seriesField, totalField}
		r.checkGames()
	default:
		t.ignore(seriesField)
	}
	// Beside a scratch total, any other has the handicap in it.
	r.total = noColumn
	if first := slices.IndexFunc(totals, t.has); first >= 0 {
		r.total = t.column(totals[first])
		t.ignore(totals[first+1:]...)
	}
	return r
}

func (r *scoreReader) findFrames() {
	var missing []string
	for i := range r.frames {
		frame := r.columnOf(meaning{field: frameField, number: i + 1})
		for ball := 1; ball <= 3; ball++ {
			r.frames[i] = append(r.frames[i], r.columnOf(meaning{field: ballField, number: i + 1, ball: ball}))
		}
		switch first, second := r.frames[i][0], r.frames[i][1]; {
		case first != noColumn && second != noColumn:
			// Beside its balls, a frame's own column has the running total.
			r.ignoreColumn(frame)
		case frame != noColumn:
			for _, stray := range r.frames[i] {
				r.ignoreColumn(stray)
			}
			r.frames[i] = []int{frame}
		case first != noColumn:
			missing = append(missing, meaning{ballField, i + 1, 2}.String())
		case second != noColumn:
			missing = append(missing, meaning{ballField, i + 1, 1}.String())
		default:
			missing = append(missing, "frame "+strconv.Itoa(i+1))
		}
	}
	if len(missing) > 0 {
		r.refuse(r.header, noColumn, "There is no column for %s.", strings.Join(missing, "; "))
	}
}

func (r *scoreReader) checkGames() {
	for i, m := range r.meanings {
		if m.field == gameScore && m.number > bowling.MaxGames {
			r.refuse(r.header, i, "A competition has at most %d games.", bowling.MaxGames)
		}
	}
}

// isAside also leaves out a row with a single cell that is no score: a team's
// heading, a footnote, or a name and nothing else.
func (r *scoreReader) isAside(row grid.Row) bool {
	if r.table.isAside(row) {
		return true
	}
	last := len(row.Cells) - 1
	_, isNumber := number(row.Cells[last])
	if isNumber || last == r.column(marksField) || slices.ContainsFunc(row.Cells[:last], func(cell string) bool { return cell != "" }) {
		return false
	}
	if _, isDate := readDate(row.Cells[last]); isDate && last == r.column(dateField) {
		return false
	}
	r.note(row, last, "Left out, since it has nothing but %.40q.", row.Cells[last])
	return true
}
