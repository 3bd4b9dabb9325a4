package bowling

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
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

// A box is one frame on a score sheet.
type box struct {
	Number int
	// Slots are the corner boxes. An empty one has no mark.
	Slots              []*bowling.Mark
	Total              string
	Current, Corrected bool
	Spoken             string
	// Opens is the form that pressing the frame opens, if any, and Action what that does.
	Opens, Action string
	// Audit is the audit's line for the frame's correction, if it has one.
	Audit string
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
			b.Action, b.Opens = "Correct", r.spotAddress("/corrections/new", spot)
		case seat.scores():
			b.Action, b.Opens = "Call a judge to", r.spotAddress("/calls/new", spot)
		}
		line.Boxes[i] = b
	}
	return line
}

// lineNote goes under the name: a Baker team's rotation, or the bowler's handicap.
func (r Reading) lineNote(e *bowling.Entry, game int) string {
	var notes []string
	for _, member := range e.Lineup(game) {
		notes = append(notes, r.person(member, e.Number))
	}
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

func (r Reading) box(g *bowling.Game, number int, score bowling.Score) box {
	marks := r.Rules.Marks(g.Frames.Frame(number))
	b := box{Number: number, Slots: make([]*bowling.Mark, r.Rules.Boxes(number)), Corrected: g.Corrected(number)}
	words := make([]string, 0, len(marks)+2)
	for i := range min(len(marks), len(b.Slots)) {
		b.Slots[i] = &marks[i]
		words = append(words, spoken(marks[i]))
	}
	// A strike that ends its frame goes in the corner box, as on paper.
	if len(marks) == 1 && marks[0].Strike && len(b.Slots) == 2 {
		b.Slots[0], b.Slots[1] = nil, b.Slots[0]
	}
	if number <= len(score.Totals) {
		b.Total = strconv.Itoa(score.Totals[number-1])
		words = append(words, "total "+b.Total)
	}
	if b.Corrected {
		words = append(words, "corrected")
	}
	if len(words) == 0 {
		words = append(words, "not bowled")
	}
	b.Spoken = fmt.Sprintf("Frame %d: %s.", number, strings.Join(words, "; "))
	return b
}

func (r Reading) toolsAddress(entry, game int) string {
	return r.address(fmt.Sprintf("/tools?bowler=%d&game=%d", entry, game))
}

func (r Reading) spotAddress(path string, spot bowling.Spot) string {
	return views.WithQuery(r.address(path), url.Values{
		"bowler": {strconv.Itoa(spot.Entry)}, "game": {strconv.Itoa(spot.Game)}, "frame": {strconv.Itoa(spot.Frame)},
	})
}
