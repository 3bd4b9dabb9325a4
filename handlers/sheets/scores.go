package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// MaxFileSize is the most bytes that a roster or a score sheet may have.
const MaxFileSize = grid.MaxBytes

// Options say what a file may leave unsaid. Only Today is needed.
type Options struct {
	// Rules overrides the file's own column of rule sets.
	Rules bowling.Rules
	// Date is for rows that have none, in any spelling that a file may use.
	Date      string
	DateOrder DateOrder
	// Sheet picks one of a workbook's sheets by name.
	Sheet string
	// Name is what the competitions are called.
	Name string
	// Handicap has handicaps worked out from the averages. Without it they are the sheet's own, or with Scratch there are none.
	Handicap *bowling.HandicapTerms
	Scratch  bool
	// Bowler is whose the scores are, if no column has names.
	Bowler string
	// Encoding is that of a text file, such as windows-1250.
	Encoding string
	Answers  *Answers
	// Today is the date if nothing else gives one, as 2006-01-02.
	Today string
}

// Answers are what a person said about a file.
type Answers struct {
	// Columns are as in "Punkte=Score", "C=Game 2" or "Rank=ignore". "$C" is column C even if another is headed C.
	Columns []string
	// SameTeams are those that are the team which they nearly match.
	SameTeams []string
}

func (o Options) answers() Answers { return *cmp.Or(o.Answers, &Answers{}) }

// A ScoreSheet is a file as it was understood.
type ScoreSheet struct {
	// Sheet is the sheet that was read, and Sheets are all those that hold scores.
	Sheet  string
	Sheets []string
	// Columns leaves out those that are empty.
	Columns []Column
	// Rows are the first few, with a cell for each of the Columns. RowCount is of all.
	Rows     [][]string
	RowCount int
	// Headings is a hash of the header, and empty without one.
	Headings string
	// Nameless says that no column holds names.
	Nameless bool
	Notes    []Problem
	Doubt    *Doubt
	Teams    []TeamDoubt
	// Competitions has one for each date, the earliest first.
	Competitions []*Competition

	// firstIDs reads the file again as the first release did. With sureDates, that would find the same dates.
	firstIDs  func() map[string]uuid.UUID
	sureDates bool
}

// ReadScores reads a score sheet in any of its layouts. If rows are wrong, the
// error is their Problems, and the sheet still says how its columns were understood.
func ReadScores(file []byte, options Options) (ScoreSheet, error) {
	v, err := vocabulary{}.choosing(options.answers().Columns)
	if err != nil {
		return ScoreSheet{}, err
	}
	t, sheet, err := v.sheetIn(file, options)
	if err != nil {
		return sheet, err
	}
	r := newScoreReader(t, options)
	days, err := r.readDays(&sheet)
	if t.describe(&sheet); err == nil && len(t.problems) == 0 {
		sheet.Competitions, err = r.competitions(days)
	}
	sheet.Notes, sheet.firstIDs = t.notes.gathered(), func() map[string]uuid.UUID { return firstIDs(file, options) }
	sheet.sureDates = t.has(dateField) && sureWords.meaningOf(t.header.Cell(t.column(dateField))).field == dateField
	return sheet, cmp.Or(err, t.err())
}

// sheetIn finds the table of scores, and begins the account of it.
func (v vocabulary) sheetIn(file []byte, options Options) (*table, ScoreSheet, error) {
	t, sheets, err := v.scoreTable(file, options)
	if err != nil {
		return nil, ScoreSheet{}, err
	}
	if len(sheets) > 1 && options.Sheet == "" {
		t.note(grid.Row{}, noColumn, "Only the sheet %q was read. These have scores too: %s.", t.grid.Sheet, strings.Join(sheets[1:], ", "))
		t.notes.advise("--sheet NAME")
	}
	return t, ScoreSheet{Sheet: t.grid.Sheet, Sheets: sheets, Headings: hashOf(t.header)}, nil
}

// readDays reads no row while the header has a problem.
func (r *scoreReader) readDays(sheet *ScoreSheet) ([]*day, error) {
	if err := club.CheckNames([]string{r.options.Bowler}); err != nil && events.Tidy(r.options.Bowler) != "" {
		return nil, events.Invalidf("%s", err).In("bowler")
	}
	if len(r.problems) > 0 {
		return nil, nil
	}
	r.rows = slices.DeleteFunc(slices.Clone(r.rows), r.isAside)
	if err := r.grid.Spread(r.rows, r.header.Number, r.alike); err != nil {
		return nil, err
	}
	dates, err := newCalendar(r.table, r.rows, r.options)
	if err != nil {
		return nil, err
	}
	days := r.read(r.rows, dates)
	sheet.Doubt, sheet.Teams = dates.doubt, r.teams
	return days, nil
}

// scoreTable finds the wanted sheet, or else the first that has names and
// scores, or else the one that comes closest, for its header to be explained.
func (v vocabulary) scoreTable(file []byte, options Options) (chosen *table, withScores []string, err error) {
	grids, err := grid.Read(file, grid.Reading{Rate: v.rate, Tabular: true, Encoding: options.Encoding, Bare: v.first})
	if err != nil {
		return nil, nil, err
	}
	var names []string
	best := -1
	for _, g := range grids {
		if names = append(names, g.Sheet); len(g.Rows) == 0 {
			continue
		}
		t, rating, err := v.tableIn(g)
		if err != nil {
			return nil, nil, err
		}
		if (t.nameColumn() != noColumn || options.Bowler != "") && t.hasScores() && len(t.rows) > 0 {
			const complete = 1 << 20
			rating, withScores = complete, append(withScores, g.Sheet)
		}
		if rating > best && (options.Sheet == "" || g.Sheet == "" || strings.EqualFold(g.Sheet, options.Sheet)) {
			chosen, best = t, rating
		}
	}
	switch {
	case chosen != nil:
		return chosen, withScores, nil
	case options.Sheet != "" && names[0] != "":
		return nil, nil, events.Invalidf("No sheet called %.40q has a header. The workbook's sheets are: %s.", options.Sheet, strings.Join(names, ", "))
	}
	return nil, nil, events.Invalidf("The file is empty.")
}

// tableIn finds a grid's header by its words, or else by where the figures begin.
func (v vocabulary) tableIn(g grid.Grid) (t *table, rating int, err error) {
	index, rating := v.findHeader(g)
	switch unknown := v.unknownHeader(g); {
	// One known word may be a title, or a bowler's team.
	case rating > 1 || rating == 1 && (unknown < 0 || unknown == index):
		t, err = v.tableAt(g, index)
	case unknown >= 0:
		t, err = v.tableAt(g, unknown)
	default:
		t, err = v.tableOf(g, grid.Row{}, 0)
	}
	return t, rating, err
}
