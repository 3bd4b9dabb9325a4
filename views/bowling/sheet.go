package bowling

import (
	"fmt"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// A sheetLine is one bowler's game on a score sheet. It holds the balls and not
// what follows from them, which is worked out only for a line that has changed.
type sheetLine struct {
	Subject     events.Subject
	Rules       bowling.Rules
	Entry, Game int
	Name, Note  string
	// Whole stands in place of the frames, for a game that has only a total or was never begun.
	Whole                    string
	WholeCorrected, Unbowled bool
	// So many of the Frames are Begun. Current is the one whose turn it is, or 0.
	Frames         [bowling.LastFrame]sheetFrame
	Begun, Current int
	Score          int
	// Opens is what pressing a frame that has begun does.
	Opens *frameForm
	Over  bool
	// Callable says that pressing the name lets this bowler go out of turn.
	Callable bool
	// Tools says that the viewer is a judge, who has tools for this bowler.
	Tools bool
}

type sheetFrame struct {
	// So many of the Balls are Bowled.
	Balls  [3]bowling.Ball
	Bowled int
	// Audit is the audit's line for the frame's correction, if it has one.
	Audit string
}

func (l sheetLine) up() bool { return l.Current != 0 }

func (l sheetLine) frames() bowling.Frames {
	frames := make(bowling.Frames, l.Begun)
	for i := range frames {
		frames[i] = l.Frames[i].Balls[:l.Frames[i].Bowled]
	}
	return frames
}

// sheet is a lane's lines for one game. If live, the turn is lit.
func (r Reading) sheet(lane *bowling.Lane, game int, viewer Viewer, live bool) []sheetLine {
	var turn bowling.Turn
	if live {
		turn, _ = r.Up(lane)
	}
	lines := make([]sheetLine, 0, len(lane.Entries))
	for _, e := range lane.LineUp(game) {
		line := r.line(e, game, turn.Spot, viewer)
		if r.IsNight() {
			line = r.inLeague(line, e)
		}
		lines = append(lines, line)
	}
	return lines
}

func (r Reading) line(e *bowling.Entry, game int, up bowling.Spot, viewer Viewer) sheetLine {
	g := &e.Games[game-1]
	next, bowls := r.Next(e)
	line := sheetLine{
		Subject: r.Subject, Rules: r.Rules, Entry: e.Number, Game: game, Name: r.Name(e.Number), Note: r.lineNote(e, game),
		Begun: len(g.Frames), Score: g.Score(), Over: g.Over() || g.Missed() || e.Withdrawn || !r.Open(), Tools: r.mends(viewer),
		Callable: viewer.scores() && r.Open() && bowls && next.Game == game && up.Entry != e.Number,
	}
	if up.Entry == e.Number && up.Game == game {
		line.Current = up.Frame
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
	for i := range line.Frames {
		frame := &line.Frames[i]
		frame.Bowled = copy(frame.Balls[:], g.Frames.Frame(i+1))
		if g.Corrected(i + 1) {
			frame.Audit = r.frameAudit(bowling.Spot{Entry: e.Number, Game: game, Frame: i + 1})
		}
	}
	switch {
	case line.Tools:
		line.Opens = correcting
	case viewer.scores() && r.Open():
		line.Opens = calling
	}
	return line
}

// lineNote goes under the name: a Baker team's rotation, or the bowler's handicap.
func (r Reading) lineNote(e *bowling.Entry, game int) string {
	notes := r.lineup(e, game)
	if r.Format == bowling.Teams && len(r.teamsOn(r.Lanes[e.Lane-1])) > 1 {
		notes = append(notes, e.Team)
	}
	switch {
	case e.Withdrawn:
		notes = append(notes, "withdrew")
	case r.lacksAverage(e):
		notes = append(notes, "no average")
	case r.Handicap != nil:
		notes = append(notes, fmt.Sprint("handicap ", e.HandicapIn(game)))
	}
	if struck := r.struck(e.Number, game); struck != "" {
		notes = append(notes, struck)
	}
	return strings.Join(notes, ", ")
}
