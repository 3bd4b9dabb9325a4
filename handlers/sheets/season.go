package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A SeasonSheet is a file of a league's weeks, as it was understood. Its ScoreSheet has no competitions.
type SeasonSheet struct {
	ScoreSheet
	// Teams and Bowlers are in the order of the file.
	Teams   []string
	Bowlers []SeasonBowler
	// Weeks are in order. They are numbered from 1 by their dates, unless the file has Numbered them.
	Weeks    []*SeasonWeek
	Numbered bool
	// Handicapped says that the file has a column of books or of handicaps.
	Handicapped bool
}

// HasBooks reports whether the file gives anyone a book average.
func (s SeasonSheet) HasBooks() bool {
	return slices.ContainsFunc(s.Bowlers, func(b SeasonBowler) bool { return b.Book != 0 })
}

// A SeasonBowler is someone whom the file names. Book is 0 if it gives none.
type SeasonBowler struct {
	Name string
	Book int
}

// A SeasonWeek is one night of the file.
type SeasonWeek struct {
	Number, Games int
	// Date is empty if the file has none. It is the one on which most teams bowled.
	Date  string
	Sides []*SeasonSide
	// Matches are between teams' numbers in the file, from 1. There are none if it does not say who met.
	Matches []league.Match
}

// A SeasonSide is one team's night.
type SeasonSide struct {
	// Team is its number in the file, from 1.
	Team int
	Date string
	// Games has each game's line-up, in order.
	Games [][]SeasonScore

	row grid.Row
	// lanes and opponents are what the rows say of each game.
	lanes     [league.MaxGames]int
	opponents [league.MaxGames]string
	rows      [league.MaxGames][]seasonCell
}

// A SeasonScore is one place in a game.
type SeasonScore struct {
	// Bowler is a number in the file, from 1, or 0 for a vacancy.
	Bowler int
	Mark
}

// A seasonCell is a score as its row has it, which may be empty.
type seasonCell struct {
	SeasonScore
	row grid.Row
}

type seasonReader struct {
	*scoreReader
	sheet   *SeasonSheet
	teams   map[club.NameKey]int
	bowlers map[club.NameKey]int
	weeks   map[seasonKey]*SeasonWeek
}

// A seasonKey is a week's number, or else its date.
type seasonKey struct {
	number int
	date   string
}

// ReadSeason reads a league's season so far. If rows are wrong, the error is their Problems.
func ReadSeason(file []byte, options Options) (SeasonSheet, error) {
	v, err := vocabulary{season: true}.choosing(options.answers().Columns)
	if err != nil {
		return SeasonSheet{}, err
	}
	t, sheet, err := v.sheetIn(file, options)
	if err != nil {
		return SeasonSheet{}, err
	}
	s := SeasonSheet{ScoreSheet: sheet}
	r := seasonReader{scoreReader: newScoreReader(t, options), sheet: &s, teams: map[club.NameKey]int{}, bowlers: map[club.NameKey]int{}, weeks: map[seasonKey]*SeasonWeek{}}
	if r.checkColumns(); len(t.problems) == 0 {
		err = r.readRows()
	}
	if err == nil && len(t.problems) == 0 {
		r.arrangeWeeks()
	}
	t.describe(&s.ScoreSheet)
	s.Notes = t.notes.gathered()
	return s, cmp.Or(err, t.err())
}

func (r seasonReader) checkColumns() {
	r.sheet.Numbered, r.sheet.Handicapped = r.has(weekField), r.has(averageField) || r.has(handicapField)
	if !r.has(teamField) {
		r.refuse(r.header, noColumn, "No column holds the teams. Head one Team.")
		r.problems.advise(columnFlag("HEADING", "Team"))
	}
	if !r.has(weekField) && !r.has(dateField) {
		r.refuse(r.header, noColumn, "No column says which week a row is of. Head one Week or Date.")
		r.problems.advise(columnFlag("HEADING", "Week"))
	}
	if column := r.columnOf(meaning{field: gameScore}); column != noColumn {
		r.refuse(r.header, column, "A night's games are numbered 1 to %d.", league.MaxGames)
	}
	if column := r.column(handicapField); column != noColumn {
		r.note(r.header, column, "A league works its handicaps out from its averages, so these are not used.")
	}
	if r.has(marksField) || r.has(frameField) || r.has(ballField) {
		r.note(r.header, noColumn, "A league's import keeps each game's total, and not its frames.")
	}
	r.ignore(divisionField, roundField)
}

func (r seasonReader) readRows() error {
	r.rows = slices.DeleteFunc(slices.Clone(r.rows), r.isAside)
	if err := r.grid.Spread(r.rows, r.header.Number, r.alike); err != nil {
		return err
	}
	// A date that is given beside the file is that of the first week, and not of every row.
	dates, err := newCalendar(r.table, r.rows, Options{DateOrder: r.options.DateOrder})
	if err != nil {
		return err
	}
	r.sheet.Doubt = dates.doubt
	for _, row := range r.rows {
		if side := r.sideOf(row, dates.dateOf(row)); side != nil {
			r.readRow(row, side)
		}
		if err := league.CheckSize(len(r.teams), len(r.weeks), len(r.bowlers)); err != nil {
			return events.Refuse(events.TooLarge, "Row %d: %s", row.Number, err)
		}
	}
	if len(r.rows) == 0 {
		return events.Invalidf("The file has no scores.")
	}
	return nil
}

// sideOf is nil if the row's week or team can't be read.
func (r seasonReader) sideOf(row grid.Row, date string) *SeasonSide {
	key, name := seasonKey{date: date}, r.label(row, teamField)
	if column := r.column(weekField); column != noColumn {
		number, ok := wholeNumber(weekWord.ReplaceAllString(row.Cell(column), "$1"))
		if key = (seasonKey{number: number}); !ok || number < 1 || number > league.MaxWeeks {
			r.refuse(row, column, "%.40q is not a week's number. A league has at most %d weeks.", row.Cell(column), league.MaxWeeks)
			return nil
		}
	}
	if name == "" {
		r.refuse(row, r.column(teamField), "A team is needed.")
		return nil
	}
	if r.teams[club.KeyOf(name)] == 0 {
		r.sheet.Teams = append(r.sheet.Teams, name)
		r.teams[club.KeyOf(name)] = len(r.sheet.Teams)
	}
	if r.weeks[key] == nil {
		r.weeks[key] = &SeasonWeek{Number: key.number}
		r.sheet.Weeks = append(r.sheet.Weeks, r.weeks[key])
	}
	week, team := r.weeks[key], r.teams[club.KeyOf(name)]
	if week.side(team) == nil {
		week.Sides = append(week.Sides, &SeasonSide{Team: team, Date: date, row: row})
	}
	side := week.side(team)
	side.Date = max(side.Date, date)
	return side
}

var weekWord = whole(`(?i)(?:week|wk|w)\.? ?#?(\d+)`)

func (w *SeasonWeek) side(team int) *SeasonSide {
	if i := slices.IndexFunc(w.Sides, func(s *SeasonSide) bool { return s.Team == team }); i >= 0 {
		return w.Sides[i]
	}
	return nil
}

// bowlerOf is 0 for a vacancy.
func (r seasonReader) bowlerOf(row grid.Row) int {
	name, book := r.name(row), r.average(row)
	switch key := club.KeyOf(name); {
	case vacancy.MatchString(name) || blindName.MatchString(name):
		return 0
	case name == "" || erasedName.MatchString(name):
		r.refuse(row, r.nameColumn(), "A name is needed. For a place that nobody filled, write Vacant.")
		return 0
	case r.bowlers[key] == 0:
		r.sheet.Bowlers = append(r.sheet.Bowlers, SeasonBowler{Name: name})
		r.bowlers[key] = len(r.sheet.Bowlers)
	}
	number := r.bowlers[club.KeyOf(name)]
	if b := &r.sheet.Bowlers[number-1]; book != nil && b.Book == 0 {
		b.Book = *book
	} else if book != nil && *book != b.Book {
		r.note(row, r.column(averageField), "%.40s has the book average %d from an earlier row, so %d is not used.", name, b.Book, *book)
	}
	return number
}

func (r seasonReader) readRow(row grid.Row, side *SeasonSide) {
	number := r.bowlerOf(row)
	lane, opponent := r.laneOf(row), r.label(row, opponentField)
	for game, mark := range r.marksIn(row, side, number) {
		score := SeasonScore{Bowler: number, Mark: mark}
		if score.Absent = score.Absent || mark.Total != nil && r.isBlind(row, &bowler{}); mark.Vacant || number == 0 {
			score = SeasonScore{Mark: Mark{Total: mark.Total, Vacant: mark.Given()}}
		}
		if score.Bowler != 0 && slices.ContainsFunc(side.rows[game], func(c seasonCell) bool { return c.Bowler == number && c.Given() }) && score.Given() {
			r.refuse(row, noColumn, "%.40s has a score for game %d of this week already.", r.sheet.Bowlers[number-1].Name, game+1)
		} else if len(side.rows[game]) > mostRowsASide {
			r.refuse(row, noColumn, "A team has at most %d bowlers in a game.", league.MaxLineUp)
			return
		}
		if side.opponents[game] != "" && opponent != "" && !strings.EqualFold(opponent, side.opponents[game]) {
			r.refuse(row, r.column(opponentField), "An earlier row has this team meet %.40s in game %d.", side.opponents[game], game+1)
		}
		side.rows[game] = append(side.rows[game], seasonCell{score, row})
		side.lanes[game], side.opponents[game] = cmp.Or(side.lanes[game], lane), cmp.Or(side.opponents[game], opponent)
	}
}

// mostRowsASide is more than any roster, all of which may be listed whether they bowled or not.
const mostRowsASide = 50

// laneOf is the first number in the row's lane, as in 7 or 7-8. It is 0 without one.
func (r seasonReader) laneOf(row grid.Row) int {
	label := r.label(row, laneField)
	lane, ok := wholeNumber(firstNumber.FindString(label))
	if label != "" && (!ok || lane < 1 || lane > 998) {
		r.refuse(row, r.column(laneField), "%.40q is not a lane's number.", label)
	}
	return lane
}
