package sheets

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A Mark is one game as a league's recap has it. The zero Mark is an empty cell.
type Mark struct {
	// Total is nil for a blind or a vacancy whose score is left to the league.
	Total                    *int
	Absent, Vacant, TeamOnly bool
}

// Given reports whether the cell says anything.
func (m Mark) Given() bool { return m != Mark{} }

var (
	leagueMark  = whole(`(?i)(a|abs|absent|b|blind|v|vac|vacant|i)\.? ?(\d{1,3})?`)
	firstNumber = regexp.MustCompile(`\d+`)
)

// ReadMark reads 180, a blind as b, b140 or a140, a vacancy as v or v120, and a game for the team only as i173.
func ReadMark(cell string) (m Mark, err error) {
	cell = narrow(events.Tidy(cell))
	if parts := leagueMark.FindStringSubmatch(cell); parts != nil && !strings.EqualFold(cell, "i") {
		letter := strings.ToLower(parts[1][:1])
		m, cell = Mark{Absent: letter == "a" || letter == "b", Vacant: letter == "v", TeamOnly: letter == "i"}, parts[2]
	}
	whole, err := ReadScore(cell)
	switch m.Total, m.Absent = whole.Total, m.Absent || whole.Blind; {
	case err != nil:
		return Mark{}, events.Invalidf("%.40q is not a score. Give a number, b for a blind or v for a vacancy.", cell)
	case m.Total != nil && (*m.Total < 0 || *m.Total > league.MaxScore):
		return Mark{}, events.Invalidf("A game's score is from 0 to %d, and this is %d.", league.MaxScore, *m.Total)
	}
	return m, nil
}

func (r seasonReader) mark(row grid.Row, column int, cell string) Mark {
	if !r.checkWorkedOut(row, column) {
		return Mark{}
	}
	m, err := ReadMark(cell)
	if err != nil {
		r.refuse(row, column, "%s", err)
	} else if m.Total != nil && *m.Total == 0 && m == (Mark{Total: m.Total}) && !vacancy.MatchString(row.Cell(r.nameColumn())) {
		r.note(row, column, "This counts as a game of 0. Write b for a blind, or leave it empty if the game was not bowled.")
	}
	return m
}

// marksIn yields a row's games, numbered from 0.
func (r seasonReader) marksIn(row grid.Row, side *SeasonSide, bowler int) iter.Seq2[int, Mark] {
	return func(yield func(int, Mark) bool) {
		if !r.series {
			if game, ok := r.gameOf(row, side, bowler); ok {
				yield(game, r.oneMark(row))
			}
			return
		}
		slices.All(r.seriesIn(row))(yield)
	}
}

func (r seasonReader) oneMark(row grid.Row) Mark {
	if !r.hasFrames(row) {
		return r.mark(row, r.total, row.Cell(r.total))
	}
	return Mark{Total: new(r.game(bowling.Regulation, row).Score(bowling.Regulation))}
}

// gameOf is the bowler's next, if the row has no number.
func (r seasonReader) gameOf(row grid.Row, side *SeasonSide, bowler int) (game int, ok bool) {
	column := r.column(gameNumber)
	number, ok := gameNumberIn(row.Cell(column))
	if row.Cell(column) == "" {
		number, ok = 1, true
		for i, cells := range side.rows {
			for _, cell := range cells {
				if cell.Bowler == bowler {
					number = i + 2
				}
			}
		}
	}
	if ok = ok && number >= 1 && number <= league.MaxGames; !ok {
		r.refuse(row, column, "A night's games are numbered 1 to %d.", league.MaxGames)
	}
	return number - 1, ok
}

func (r seasonReader) seriesIn(row grid.Row) (marks []Mark) {
	if column := r.column(gamesField); column != noColumn {
		cells := gamesIn(row.Cell(column))
		if cells == nil {
			// A league has marks of its own, such as v120.
			cells = strings.FieldsFunc(row.Cell(column), func(c rune) bool { return strings.ContainsRune(" ,;/|-", c) })
		}
		for _, cell := range cells {
			marks = append(marks, r.mark(row, column, cell))
		}
	}
	for column, m := range r.meanings {
		if m.field == gameScore && m.number >= 1 {
			marks = append(marks, make([]Mark, max(m.number-len(marks), 0))...)
			marks[m.number-1] = r.mark(row, column, row.Cell(column))
		}
	}
	pins, plain := 0, true
	for game, m := range marks {
		if m.Given() && game >= league.MaxGames {
			r.refuse(row, noColumn, "A night has at most %d games.", league.MaxGames)
		}
		if plain = plain && m == (Mark{Total: m.Total}); m.Total != nil {
			pins += *m.Total
		}
	}
	if stated, isStated := wholeNumber(row.Cell(r.total)); isStated && plain && stated != pins && r.total == r.column(scratchField) {
		r.refuse(row, r.total, "The series is given as %d, but the games add up to %d.", stated, pins)
	} else if isStated && plain && stated != pins {
		r.note(row, r.total, "The games add up to %d and not %d. If this total has no handicap in it, one of them is mistyped.", pins, stated)
	}
	return marks[:min(len(marks), league.MaxGames)]
}
