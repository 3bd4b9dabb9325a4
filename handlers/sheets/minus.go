package sheets

import (
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
)

var (
	missFirst  = whole(`-[1-9]`)
	missSecond = whole(`[1-9]-`)
)

// lookForMovedMinus spots the work of a spreadsheet that takes 9- for an
// accountant's minus nine. It does that to every such cell, so one that
// survives clears the whole file.
func (r *scoreReader) lookForMovedMinus() {
	suspects := 0
	for _, columns := range r.frames {
		if len(columns) != 1 {
			continue
		}
		for _, row := range r.rows {
			if cell := plainMarks(row.Cell(columns[0])); missSecond.MatchString(cell) {
				return
			} else if missFirst.MatchString(row.Cell(columns[0])) {
				suspects++
			}
		}
	}
	r.minusMoved = suspects > 0
	// A gutter ball and then pins is much the rarer frame.
	if suspects >= 3 {
		r.note(r.header, noColumn, "%d frames look like -9 and none like 9-, so a spreadsheet may have moved the dash. They are read as they stand, unless a total shows otherwise.", suspects)
	}
}

// withMovedMinus counts the frames like -9 as mangled too, if the row's total
// fits only when some of them are turned round.
func withMovedMinus(rules bowling.Rules, frames bowling.Frames, mangled []mangledFrame, fits func(bowling.Frames) bool) []mangledFrame {
	more := slices.Clone(mangled)
	for i, frame := range frames {
		text := rules.Write(frame)
		if !missFirst.MatchString(text) {
			continue
		}
		if turned, err := rules.ReadFrame(i+1, text[1:]+"-"); err == nil {
			more = append(more, mangledFrame{number: i + 1, text: text, readings: []bowling.Frame{turned, frame}, likely: true})
		}
	}
	if slices.ContainsFunc(everyReading(frames, mangled), fits) || !slices.ContainsFunc(everyReading(frames, more), fits) {
		return mangled
	}
	return more
}
