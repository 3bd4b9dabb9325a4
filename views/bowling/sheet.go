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
	Name        string
	Boxes       [bowling.LastFrame]box
	Score, Best int
	Over, Up    bool
	// Callable says that pressing the name lets this bowler go out of turn.
	Callable bool
}

// A box is one frame on a score sheet.
type box struct {
	Number int
	// Slots are the corner boxes. An empty one has no mark.
	Slots              []*bowling.Mark
	Total              string
	Current, Corrected bool
	Spoken             string
	// Correct is the address of the correction form, for a judge.
	Correct string
}

// sheet is a lane's lines for one game.
func (r Reading) sheet(lane *bowling.Lane, game int, seat Seat) []sheetLine {
	turn, _ := r.Up(lane)
	lines := make([]sheetLine, 0, len(lane.Entries))
	for _, e := range lane.Entries {
		g := &e.Games[game-1]
		score := r.Rules.Score(g.Frames)
		line := sheetLine{
			Entry: e.Number, Game: game, Name: r.Name(e.Number), Score: g.Score(), Best: r.Rules.Best(g.Frames),
			Over: g.Over() || r.Abandoned, Up: turn.Entry == e.Number && turn.Game == game,
			Callable: seat.Scorer && turn.Entry != e.Number && r.CanBowl(e),
		}
		for i := range line.Boxes {
			spot := bowling.Spot{Entry: e.Number, Game: game, Frame: i + 1}
			b := r.box(g, spot.Frame, score)
			b.Current = turn.Spot == spot
			if seat.Judge && !r.Abandoned && i < len(g.Frames) {
				b.Correct = r.correctionAddress(spot)
			}
			line.Boxes[i] = b
		}
		lines = append(lines, line)
	}
	return lines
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

func (r Reading) correctionAddress(spot bowling.Spot) string {
	return views.WithQuery(r.address("/corrections/new"), url.Values{
		"bowler": {strconv.Itoa(spot.Entry)}, "game": {strconv.Itoa(spot.Game)}, "frame": {strconv.Itoa(spot.Frame)},
	})
}
