package sheets

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// readOneGame reads a row that is one game. Without a number, it is the bowler's next.
func (r *scoreReader) readOneGame(rules bowling.Rules, row grid.Row, b *bowler) {
	g := game{ImportedGame: r.game(rules, row), row: row.Number, slot: slot{round: r.roundOf(row)}}
	column, ok := r.column(gameNumber), true
	if g.number = b.nextIn(g.round); row.Cell(column) != "" {
		g.number, ok = gameNumberIn(row.Cell(column))
	}
	if !ok {
		r.refuse(row, column, "%.40q is not a game's number.", row.Cell(column))
		return
	}
	if r.isBlind(row, b) {
		g.blind(rules)
	}
	g.handicap = r.handicapIn(row)
	if gross, stated := wholeNumber(row.Cell(r.column(grossField))); stated {
		g.gross = &gross
	}
	r.add(b, g, row, column)
}

func gameNumberIn(cell string) (int, bool) {
	if number, ok := wholeNumber(cell); ok || cell == "" {
		return number, ok && number >= 0
	}
	m := vocabulary{}.meaningOf(cell)
	return m.number, m.field == gameScore || m.field == numbered
}

// isBlind reports whether a row's games are blind scores, as all of a vacancy's are.
func (r *scoreReader) isBlind(row grid.Row, b *bowler) bool {
	column := r.column(blindField)
	if b.vacant || r.column(statusField) != noColumn && !r.first && blindName.MatchString(row.Cell(r.column(statusField))) {
		return true
	}
	if column == noColumn {
		return false
	}
	blind, ok := flagIn(row.Cell(column))
	if !ok {
		r.refuse(row, column, "%.40q does not say whether these are blind scores. Write yes or no, or 1 or 0.", row.Cell(column))
	}
	return blind
}

func (g *game) blind(rules bowling.Rules) {
	if g.Begun() {
		g.ImportedGame = bowling.ImportedGame{Whole: bowling.Whole{Total: new(g.Score(rules)), Blind: true}}
	}
}

// agrees lets one game's total include its handicap, unless its column is headed scratch.
func (r *scoreReader) agrees(row grid.Row, stated, scratch int) bool {
	if stated == scratch || r.total == r.column(scratchField) {
		return stated == scratch
	}
	handicap, _ := wholeNumber(row.Cell(r.column(handicapField)))
	return stated == scratch+handicap
}

// game reads a row's frames and checks them against its total. A row with no
// frames is its total alone, and a row with neither was not bowled.
func (r *scoreReader) game(rules bowling.Rules, row grid.Row) bowling.ImportedGame {
	if !r.hasFrames(row) {
		return bowling.ImportedGame{Whole: r.score(row, r.total, row.Cell(r.total), r.best[rules])}
	}
	before := len(r.problems)
	total := r.spare(row, r.total)
	stated, isStated := wholeNumber(total)
	if !isStated && !nothing.MatchString(total) {
		r.refuse(row, r.total, "%.40q is not a score. Give a whole number, or leave it empty to have the frames added up.", row.Cell(r.total))
	}
	fits := func(fs bowling.Frames) bool { return !isStated || r.agrees(row, stated, rules.Score(fs).SoFar) }
	var frames bowling.Frames
	column := r.column(marksField)
	if column != noColumn {
		frames = r.marks(rules, row, column)
	} else {
		frames = r.framesIn(rules, row, fits)
		column = r.frames[min(len(frames), bowling.LastFrame-1)][0]
	}
	switch {
	case len(r.problems) > before:
	case !isStated:
		r.checkFinished(rules, row, column, frames)
	case !fits(frames) && !rules.Over(frames):
		r.refuse(row, r.total, "The total is given as %d, but the frames stop in frame %d and add up to %d.", stated, len(frames), rules.Score(frames).SoFar)
	case !fits(frames):
		r.refuse(row, r.total, "The total is given as %d, but the frames add up to %d under %s rules.", stated, rules.Score(frames).SoFar, rules)
	case !rules.Over(frames):
		r.note(row, noColumn, "This game stops in frame %d, and counts as far as it goes.", len(frames))
	}
	return bowling.ImportedGame{Frames: frames}
}

// hasFrames is false for a row of dashes, unless its total says that they are gutter balls.
func (r *scoreReader) hasFrames(row grid.Row) bool {
	total, isStated := wholeNumber(row.Cell(r.total))
	filled := func(column int) bool {
		cell := row.Cell(column)
		return cell != "" && (!nothing.MatchString(cell) || strings.HasPrefix(cell, "--") && !isStated || cell[0] == '-' && isStated && total == 0)
	}
	return filled(r.column(marksField)) || slices.ContainsFunc(r.frames[:], func(columns []int) bool { return slices.ContainsFunc(columns, filled) })
}

// checkFinished refuses a game that stops early with no total to show that it is meant to.
func (r *scoreReader) checkFinished(rules bowling.Rules, row grid.Row, column int, frames bowling.Frames) {
	if len(frames) > 0 && !rules.Over(frames) {
		r.refuse(row, column, "This game stops in frame %d. Complete it, or if the bowler stopped there, give its total of %d.", len(frames), rules.Score(frames).SoFar)
	}
}

// blindScore is how sheets mark an absent bowler's score: blind 150, b150.
var blindScore = whole(`(?i)(?:blind|b) ?(\d{1,3})|(\d{1,3}) ?(?:\(blind\)|blind|b)`)

// ReadScore reads a cell that holds one game's total, such as 180 or b140. It has none for a game that was not bowled.
func ReadScore(cell string) (bowling.Whole, error) {
	cell = events.Tidy(cell)
	total, isNumber := wholeNumber(cell)
	blind := !isNumber && blindScore.MatchString(cell)
	if blind {
		total, isNumber = wholeNumber(blindScore.ReplaceAllString(cell, "$1$2"))
	}
	switch {
	case isNumber:
		return bowling.Whole{Total: &total, Blind: blind}, nil
	case nothing.MatchString(cell):
		return bowling.Whole{}, nil
	}
	return bowling.Whole{}, events.Invalidf("%.40q is not a score. Give a whole number, or leave it empty for a game that was not bowled.", cell)
}

func (r *scoreReader) score(row grid.Row, column int, text string, best int) bowling.Whole {
	whole, err := ReadScore(text)
	switch {
	case text == grid.Unsaved:
		r.checkWorkedOut(row, column)
	case err != nil:
		r.refuse(row, column, "%s", err)
	case whole.Total == nil:
	case *whole.Total < 0 || *whole.Total > best:
		r.refuse(row, column, "A game's score is from 0 to %d, and this is %d.", best, *whole.Total)
	case *whole.Total == 0 && !whole.Blind:
		r.note(row, column, "This counts as a game of 0. Leave it empty if the game was not bowled.")
	}
	return whole
}

var (
	looksLikeMarks = whole(`(?i)['\dXFS/()|,; ×–—−-]+`)
	// pinCounts is a game with each ball by itself, as in "10 7 3 9 0".
	pinCounts = whole(`(?i)(?:(?:10|[\dXF/-])[ ,|]+){10,}(?:10|[\dXF/-])`)
	// pinsHint is advice that the notation gives for another command.
	pinsHint = ", or give counts of pins with --pins"
)

// marks reads a whole game from one cell.
func (r *scoreReader) marks(rules bowling.Rules, row grid.Row, column int) bowling.Frames {
	if row.Cell(column) == grid.Unsaved && !r.checkWorkedOut(row, column) {
		return nil
	}
	text, read := strings.ReplaceAll(narrow(row.Cell(column)), ";", " "), rules.ReadGame
	if pinCounts.MatchString(text) {
		read = rules.ReadPins
	}
	frames, err := read(text)
	if err != nil {
		r.refuse(row, column, "%s", withoutHint(err))
	} else if len(frames) == 0 {
		r.refuse(row, column, "%.40q has no marks. Leave it empty for a game that was not bowled.", text)
	}
	return frames
}

func withoutHint(err error) string { return strings.Replace(err.Error(), pinsHint, "", 1) }
