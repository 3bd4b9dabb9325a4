package sheets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A scoreReader reads the games of a table. A row is either a bowler's whole
// series, with a column for each game, or one game.
type scoreReader struct {
	*table
	options Options
	// best is the perfect game under each rule set.
	best map[bowling.Rules]int
	// series says that a row has all of a bowler's games.
	series bool
	// total is the column that states what a row adds up to.
	total int
	// frames holds the columns of each frame: one, or one for each ball. They
	// are all empty if the table has no columns for frames.
	frames [bowling.LastFrame][]int
	// minusMoved says that a spreadsheet may have turned each 9- into -9.
	minusMoved bool
	hasLeaves  bool
	// scored are the columns that hold a part of a score.
	scored []int
	// rounds has a number for each that is in words.
	rounds     map[club.NameKey]int
	statements []statement
	// teams are those that nearly match another.
	teams []TeamDoubt
	// overflowed says that somebody's games are too many, which is said once.
	overflowed bool
}

// newScoreReader settles the layout, and ignores the columns that it has no use for.
func newScoreReader(t *table, options Options) *scoreReader {
	r := &scoreReader{table: t, options: options, best: map[bowling.Rules]int{}, rounds: map[club.NameKey]int{}}
	for _, rules := range bowling.RuleSets() {
		r.best[rules] = rules.Best(nil)
	}
	t.settleNames()
	r.checkNeeds()
	if options.Rules != "" {
		t.ignore(rulesField)
	}
	// Only an export of our own is known to number its entries.
	if !t.has(statusField) || !t.has(rulesField) && options.Rules == "" {
		t.ignore(entryField)
	}
	totals := []field{scratchField, totalField, seriesField}
	switch {
	case t.has(ballField) || t.has(frameField):
		t.ignore(marksField, gameScore, gamesField)
		r.hasLeaves = t.has(leaveField)
		r.findFrames()
		r.lookForMovedMinus()
	case t.has(gameScore):
		t.ignore(marksField, gamesField, gameNumber, leaveField)
		r.series, totals = true, []field{scratchField, seriesField, totalField}
	case t.has(gamesField) && (!t.has(marksField) || t.claims[t.column(gamesField)].told):
		t.ignore(marksField, gameNumber, leaveField)
		r.series, totals = true, []field{scratchField, seriesField, totalField}
	default:
		t.ignore(gamesField, leaveField)
	}
	r.settleTotals(totals)
	for column, m := range t.meanings {
		if slices.Contains(scoreFields, m.field) && (column != r.total || !r.series) {
			r.scored = append(r.scored, column)
		}
	}
	return r
}

var scoreFields = []field{ballField, frameField, marksField, gameScore, gamesField, scratchField, totalField}

func (t *table) hasScores() bool { return slices.ContainsFunc(scoreFields, t.has) }

// checkNeeds refuses a table without names or scores, and suggests a column that would fit.
func (r *scoreReader) checkNeeds() {
	suggest := func(f, fits field) string {
		for column, m := range r.meanings {
			if m.field == ignored && fitOf(fits, r.rows, column) == fitting {
				return columnFlag(cmp.Or(r.header.Cell(column), letters(column)), meaning{field: f}.heading())
			}
		}
		return columnFlag("HEADING", meaning{field: f}.heading())
	}
	switch bowler := events.Tidy(r.options.Bowler); {
	case len(r.header.Cells) == 0 && len(r.choices) == 0:
		r.refuse(grid.Row{}, noColumn, "No header was found in the first %d rows. Say what each column holds, or put a row of headings above the scores, such as Name, Game 1, Game 2.", grid.HeadRows)
		r.problems.advise(columnFlag("A", "Name") + " " + columnFlag("B", "Game 1"))
		return
	case r.nameColumn() == noColumn && bowler == "":
		r.refuse(r.header, noColumn, "No column holds the names. Say which one does, or whose scores these are if they are all one bowler's.")
		r.problems.advise(suggest(nameField, nameField) + " or --bowler NAME")
	case r.nameColumn() != noColumn && bowler != "":
		r.note(r.header, r.nameColumn(), "This column holds the names, so the scores are not all given to %.40s.", bowler)
		r.notes.advise(columnFlag(letters(r.nameColumn()), Ignore))
	}
	if !r.hasScores() {
		r.refuse(r.header, noColumn, "No column holds scores. Say which ones do, or head them Game 1, Game 2 and so on, or Score, Frames, Frame 1 or Frame 1 Ball 1.")
		r.problems.advise(suggest(totalField, gameScore))
	}
}

// settleTotals takes the first of these fields for what a row adds up to. Beside it, another has the handicap in it.
func (r *scoreReader) settleTotals(totals []field) {
	r.total = noColumn
	checks := r.series || slices.ContainsFunc([]field{ballField, frameField, marksField}, r.has)
	for _, f := range totals {
		switch column := r.column(f); {
		case column == noColumn:
		// "Points" beside the games may be a match's, so they are no check on those.
		case r.total == noColumn && (f == seriesField && r.series || f != seriesField && (!checks || !r.claims[column].loose)):
			r.total = column
		default:
			if r.ignoreColumn(column); !r.has(grossField) {
				r.grant(claim{guess: guess{meaning: meaning{field: grossField}}, column: column})
			}
		}
	}
	if r.levelTotals && !checks && !r.has(handicapField) && r.total == r.column(totalField) {
		r.askWhich(claim{guess: r.claims[r.total].guess, column: r.column(grossField)}, r.claims[r.total])
	}
	switch {
	case !r.has(handicapField):
		r.ignore(grossField)
	case !checks && !r.has(grossField) && r.usesHandicaps() && r.total == r.column(totalField) && plainHeading(r.header.Cell(r.total)) == "total":
		r.note(r.header, r.total, "This is read as a score without its handicap, which is then added. If it has the handicap in it already, the pins that were bowled need a column of their own.")
	}
}

// alike says that a merged cell holds across two columns, as "absent" does across games. A strike does not across balls.
func (r *scoreReader) alike(from, to int) bool {
	return to < len(r.meanings) && r.meanings[from].field == r.meanings[to].field && r.meanings[to].field != ballField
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

// isAside also leaves out a row with a single cell that is no score: a team's
// heading, a footnote, or a name and nothing else.
func (r *scoreReader) isAside(row grid.Row) bool {
	if r.table.isAside(row) {
		return true
	}
	// Without a header, nothing else sets a title apart.
	if len(r.header.Cells) == 0 && row.Number == r.grid.Rows[0].Number && !slices.ContainsFunc(row.Cells, isScoreOrNone) {
		r.note(row, noColumn, "Left out, as a title.")
		return true
	}
	last := len(row.Cells) - 1
	_, isNumber := number(row.Cells[last])
	if isNumber || last == r.column(marksField) || last == r.column(gamesField) || slices.ContainsFunc(row.Cells[:last], func(cell string) bool { return cell != "" }) {
		return false
	}
	// A bowler whose name is a merged cell's may have a blind score, or a formula, and nothing else.
	if _, isDate := readDate(row.Cells[last]); isDate && last == r.column(dateField) || slices.Contains(r.scored, last) && isScoreLike(row.Cells[last]) {
		return false
	}
	r.note(row, last, "Left out, since it has nothing but %.40q.", row.Cells[last])
	return true
}

func isScoreLike(cell string) bool { return cell == grid.Unsaved || blindScore.MatchString(cell) }

func isScoreOrNone(cell string) bool {
	_, isDate := readDate(cell)
	return isFigure(cell) && !isDate || notBowled.MatchString(cell)
}
