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

// shareOut gives games a handicap that is stated for so many together. What does not divide goes to the last that was bowled.
func (r *scoreReader) shareOut(row grid.Row, games []game, handicap, over int) {
	last := 0
	for i, g := range games {
		if games[i].handicap = new(handicap / over); g.Begun() && (!g.Blind || !games[last].Begun() || games[last].Blind) {
			last = i
		}
	}
	if over > 1 && r.usesHandicaps() {
		*games[last].handicap += handicap % over
		r.note(row, r.column(handicapField), "The row's total shows that this handicap is for the whole series.")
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
	case terms.AreStated() && *first == 0 && r.series && r.has(entryField) && !slices.ContainsFunc(games, isBowled) && slices.ContainsFunc(games, bowling.ImportedGame.Begun):
		r.note(row, column, "The results leave out the handicap that went with the blind scores of %s, so the team's total may be short of it.", b.Name)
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
