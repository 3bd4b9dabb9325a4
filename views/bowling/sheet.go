package bowling

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
)

// A sheetLine is one bowler's game on a score sheet.
type sheetLine struct {
	Entry, Game int
	Name, Note  string
	// Whole stands in place of the boxes, for a game that has only a total or was never begun.
	Whole                    string
	WholeCorrected, Unbowled bool
	Boxes                    [bowling.LastFrame]box
	Score, Best              int
	Over, Up                 bool
	// Callable says that pressing the name lets this bowler go out of turn.
	Callable bool
	// Tools is the address of a judge's tools for this bowler.
	Tools string
}

// sheet is a lane's lines for one game. If live, the turn is lit.
func (r Reading) sheet(lane *bowling.Lane, game int, seat Seat, live bool) []sheetLine {
	var turn bowling.Turn
	if live {
		turn, _ = r.Up(lane)
	}
	lines := make([]sheetLine, 0, len(lane.Entries))
	for _, e := range lane.Entries {
		if e.In(game) {
			lines = append(lines, r.line(e, game, turn.Spot, seat))
		}
	}
	return lines
}

func (r Reading) line(e *bowling.Entry, game int, up bowling.Spot, seat Seat) sheetLine {
	g := &e.Games[game-1]
	next, bowls := r.Next(e)
	line := sheetLine{
		Entry: e.Number, Game: game, Name: r.Name(e.Number), Note: r.lineNote(e, game), Score: g.Score(), Best: r.Rules.Best(g.Frames),
		Over: g.Over() || e.Withdrawn || !r.Open(), Up: up.Entry == e.Number && up.Game == game,
		Callable: seat.scores() && r.Open() && bowls && next.Game == game && up.Entry != e.Number,
	}
	if seat.Judge && r.Open() {
		line.Tools = r.toolsAddress(e.Number, game)
	}
	if g.Total != nil {
		line.Whole, line.WholeCorrected = "A total from a paper sheet, with no frames.", g.Corrected(0)
		if g.Blind {
			line.Whole = "Absent. This blind score counts only for the team."
		}
		return line
	}
	if line.Over && !g.Begun() {
		line.Whole, line.Unbowled = "Not bowled.", true
		return line
	}
	score := r.Rules.Score(g.Frames)
	for i := range line.Boxes {
		spot := bowling.Spot{Entry: e.Number, Game: game, Frame: i + 1}
		b := r.box(g, spot.Frame, score)
		b.Current = up == spot
		if b.Corrected {
			b.Audit = r.frameAudit(spot)
		}
		switch {
		case i >= len(g.Frames) || !r.Open():
		case seat.Judge:
			b.Opens, b.Subject, b.Spot = correcting, r.Subject, spot
		case seat.scores():
			b.Opens, b.Subject, b.Spot = calling, r.Subject, spot
		}
		line.Boxes[i] = b
	}
	return line
}

// lineNote goes under the name: a Baker team's rotation, or the bowler's handicap.
func (r Reading) lineNote(e *bowling.Entry, game int) string {
	notes := r.lineup(e, game)
	switch {
	case e.Withdrawn:
		notes = append(notes, "withdrew")
	case r.Handicap != nil && e.Average == nil && e.Handicap == 0:
		notes = append(notes, "no average")
	case r.Handicap != nil:
		notes = append(notes, fmt.Sprint("handicap ", e.Handicap))
	}
	return strings.Join(notes, ", ")
}
