package bowling

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views/address"
)

// A box is one frame on a score sheet.
type box struct {
	// Subject, and all of Spot but its Frame, are set only in a box that opens a form.
	Subject events.Subject
	bowling.Spot
	Opens *frameForm
	// Marks are its balls, of which so many are Bowled, and it has Room for so many.
	Marks        [3]bowling.Mark
	Bowled, Room int
	Total        string
	Current      bool
	Audit        string
}

// A frameForm is what pressing a frame opens.
type frameForm struct {
	path   address.GamePath
	action string
}

var (
	correcting = &frameForm{path: address.NewCorrection, action: "Correct"}
	calling    = &frameForm{path: address.NewCall, action: "Call a judge to"}
)

func (l sheetLine) boxes() (boxes [bowling.LastFrame]box) {
	frames := l.frames()
	totals := l.Rules.Score(frames).Totals
	for i, frame := range l.Frames {
		b, number := &boxes[i], i+1
		*b = box{Spot: bowling.Spot{Frame: number}, Room: l.Rules.Boxes(number), Current: number == l.Current, Audit: frame.Audit}
		b.Bowled = copy(b.Marks[:b.Room], l.Rules.Marks(frames.Frame(number)))
		if i < len(totals) {
			b.Total = strconv.Itoa(totals[i])
		}
		if i < l.Begun && l.Opens != nil {
			b.Opens, b.Subject, b.Entry, b.Game = l.Opens, l.Subject, l.Entry, l.Game
		}
	}
	return boxes
}

func (b box) corrected() bool { return b.Audit != "" }

// slots are the corner boxes. An empty one has no mark.
func (b box) slots() []*bowling.Mark {
	slots := make([]*bowling.Mark, b.Room)
	for i := range b.Bowled {
		slots[i] = &b.Marks[i]
	}
	// A strike that ends its frame goes in the corner box, as on paper.
	if b.Bowled == 1 && b.Marks[0].Strike && b.Room == 2 {
		slots[0], slots[1] = nil, slots[0]
	}
	return slots
}

func (b box) spoken() string {
	var words []string
	for _, mark := range b.Marks[:b.Bowled] {
		words = append(words, spoken(mark))
	}
	if b.Total != "" {
		words = append(words, "total "+b.Total)
	}
	if b.corrected() {
		words = append(words, "corrected")
	}
	if len(words) == 0 {
		words = append(words, "not bowled")
	}
	return fmt.Sprintf("Frame %d: %s.", b.Frame, strings.Join(words, "; "))
}
