package sheets

import (
	"cmp"
	"math"
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// usesHandicaps reports whether the results are to have the sheet's own.
func (r *scoreReader) usesHandicaps() bool {
	return !r.options.Scratch && r.options.Handicap == nil && !r.has(lineupField)
}

// handicapIn is nil if the row states none.
func (r *scoreReader) handicapIn(row grid.Row) *int {
	column := r.column(handicapField)
	cell := row.Cell(column)
	if cell == "" || nothing.MatchString(cell) {
		return nil
	}
	value, isNumber := number(cell)
	switch {
	case isNumber && math.Abs(value) <= bowling.MaxScore*bowling.MaxGames:
		if value != math.Trunc(value) && r.usesHandicaps() {
			r.note(row, column, "A handicap is a whole number, so %s counts as %d.", cell, int(value))
		}
		return new(int(value))
	case r.usesHandicaps():
		if r.checkWorkedOut(row, column) {
			r.refuse(row, column, "%.40q is not a handicap. Give a number, or leave it empty.", cell)
		}
		r.problems.advise("--scratch")
	}
	return nil
}

// A span is what a row's total shows its handicap to be for.
type span int

const (
	unshown span = iota
	eachGame
	wholeSeries
)

// A statement is a handicap that a sheet gives some games. They share their handicaps with the bowler's copies.
type statement struct {
	row      grid.Row
	games    []game
	handicap int
	span     span
	// over is how many of the games it is for, if it is for the series.
	over int
}

// spanOf compares a total with some games, whose blind scores it may leave out. It does not fit if no handicap explains it.
func spanOf(rules bowling.Rules, games []game, handicap, total int) (_ span, over int, fits bool) {
	bowled, all := sumsOf(rules, games)
	switch total {
	case bowled.pins + handicap*bowled.games, all.pins + handicap*all.games, all.pins + handicap*bowled.games:
		if handicap == 0 || bowled.games < 2 {
			return unshown, max(bowled.games, 1), true
		}
		return eachGame, 1, true
	case bowled.pins + handicap:
		return wholeSeries, max(bowled.games, 1), true
	case all.pins + handicap:
		return wholeSeries, all.games, true
	}
	return unshown, max(all.games, 1), false
}

// shareOut divides the handicaps that are for a series, and gives what is left over to the last game that
// was bowled. A row whose total does not show what its handicap is for follows the others, if they agree.
func (r *scoreReader) shareOut() {
	shows := func(wanted span) bool {
		return slices.ContainsFunc(r.statements, func(s statement) bool { return s.span == wanted })
	}
	usual := shows(wholeSeries) && !shows(eachGame)
	for _, s := range r.statements {
		if s.over < 2 || s.handicap == 0 || s.span == eachGame || s.span == unshown && !usual {
			continue
		}
		last := 0
		for i, g := range s.games {
			if *g.handicap = s.handicap / s.over; g.Begun() && (!g.Blind || !isBowled(s.games[last].ImportedGame)) {
				last = i
			}
		}
		switch *s.games[last].handicap += s.handicap % s.over; {
		case !r.usesHandicaps():
		case s.span == wholeSeries:
			r.note(s.row, r.column(handicapField), "The row's total shows that this handicap is for the whole series.")
		default:
			r.note(s.row, r.column(handicapField), "This handicap is read as for the whole series, as the other rows' totals show theirs to be.")
		}
	}
}

// checkGross compares a bowler's games, each of which has a row, with their totals with handicap. One may be that of the series.
func (r *scoreReader) checkGross(rules bowling.Rules, b *bowler) {
	stating := slices.IndexFunc(b.games, func(g game) bool { return g.handicap != nil })
	for _, g := range b.games {
		if stating < 0 || g.gross == nil || !g.Begun() {
			continue
		}
		row, handicap := grid.Row{Number: g.row}, *cmp.Or(g.handicap, b.games[stating].handicap)
		if *g.gross == g.Score(rules)+handicap {
			continue
		}
		shown, over, fits := spanOf(rules, b.games, handicap, *g.gross)
		if !fits {
			r.noteGross(row, *g.gross, g.Score(rules)+handicap)
			continue
		}
		for i := range b.games {
			b.games[i].handicap = new(handicap)
		}
		r.statements = append(r.statements, statement{row, b.games, handicap, shown, over})
		return
	}
}

func (r *scoreReader) noteGross(row grid.Row, given, found int) {
	if r.usesHandicaps() {
		r.note(row, r.column(grossField), "This is given as %d, but the scores and the handicap come to %d.", given, found)
	}
}

// handicapTerms are nil for scratch, which a sheet is if all its handicaps are 0.
func (r *scoreReader) handicapTerms(d *day) *bowling.HandicapTerms {
	states := func(b *bowler) bool {
		return slices.ContainsFunc(b.games, func(g game) bool { return g.handicap != nil && *g.handicap != 0 })
	}
	if !r.usesHandicaps() || !slices.ContainsFunc(d.bowlers, states) {
		return r.options.Handicap
	}
	return &bowling.HandicapTerms{Stated: true}
}

// handicap gives an entrant the sheet's handicaps, or else compares them with those that the terms give.
// A game whose row has none gets the bowler's first.
func (r *scoreReader) handicap(terms *bowling.HandicapTerms, b *bowler, entrant *bowling.Entrant, games []bowling.ImportedGame) {
	var first *int
	for _, g := range b.games {
		first = cmp.Or(first, g.handicap)
	}
	row, column := grid.Row{Number: b.row}, r.column(handicapField)
	switch worked := terms.For(b.Average); {
	case terms == nil:
	case terms.AreStated() && first == nil:
		r.note(row, column, "%s has no handicap here, and so gets none.", b.Name)
	case terms.AreStated():
		entrant.Handicap = *first
		for i, g := range b.games {
			if games[i].Begun() {
				games[i].ExtraHandicap = *cmp.Or(g.handicap, first) - *first
			}
		}
	case b.Average == nil:
		r.note(row, r.column(averageField), "%s has no average, and so gets no handicap.", b.Name)
	case first != nil && *first != worked && slices.ContainsFunc(games, isBowled):
		r.note(row, column, "The sheet gives %s a handicap of %d for each game, but the average gives %d, which is used.", b.Name, *first, worked)
	}
}

func isBowled(g bowling.ImportedGame) bool { return g.Begun() && !g.Blind }
