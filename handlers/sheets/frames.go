package sheets

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// framesIn reads a game from a column for each frame or each ball. Fits says
// whether a game agrees with the row's total.
func (r *scoreReader) framesIn(rules bowling.Rules, row grid.Row, fits func(bowling.Frames) bool) bowling.Frames {
	last := bowling.LastFrame
	for last > 1 && !slices.ContainsFunc(r.frames[last-1], func(column int) bool { return row.Cell(column) != "" }) {
		last--
	}
	before := len(r.problems)
	frames := make(bowling.Frames, last)
	var mangled []mangledFrame
	for i := range frames {
		number, columns, known := i+1, r.frames[i], len(r.problems)
		// The last frame may be one that a bowler broke off, and so look like a number.
		brokenOff := number == last && (last < bowling.LastFrame || row.Cell(r.column(statusField)) == unfinished)
		if len(columns) > 1 {
			frames[i] = r.balls(rules, row, number)
		} else {
			if row.Cell(columns[0]) == grid.Unsaved && !r.checkWorkedOut(row, columns[0]) {
				continue
			}
			text := plainMarks(row.Cell(columns[0]))
			frame, err := readFrame(rules, number, text)
			if err != nil || !rules.Complete(number, frame) && !brokenOff {
				if m := unmangle(rules, number, text); len(m.readings) > 0 {
					mangled = append(mangled, m)
					continue
				}
			}
			if frames[i] = frame; err != nil {
				r.refuse(row, columns[0], "%s", frameProblem(text, err))
			}
		}
		if len(r.problems) == known && !rules.Complete(number, frames[i]) && (number < last || len(frames[i]) == 0) {
			r.refuse(row, columns[min(len(frames[i]), len(columns)-1)], "Frame %d lacks a ball, and the game goes on after it. Write - or 0 for a miss.", number)
		}
	}
	if r.minusMoved && len(r.problems) == before {
		mangled = withMovedMinus(rules, frames, mangled, fits)
	}
	if len(mangled) > 0 {
		r.restore(rules, row, frames, mangled, len(r.problems) == before, fits)
	}
	return frames
}

// spacedCounts is a frame whose balls stand apart, so that 10 can only be ten pins.
var spacedCounts = whole(`(?i)(?:10|[\dXF/-])(?:[ ,]+(?:10|[\dXF/-])){1,2}`)

func readFrame(rules bowling.Rules, number int, text string) (frame bowling.Frame, err error) {
	if !spacedCounts.MatchString(text) {
		return rules.ReadFrame(number, text)
	}
	for count := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if rules.Complete(number, frame) && isFiller(count) {
			continue
		}
		if frame, err = rules.ReadBall(number, frame, count); err != nil {
			return nil, err
		}
	}
	return frame, nil
}

// isFiller reports what stands for a ball that there was no need to bowl.
func isFiller(text string) bool { return text == "0" || nothing.MatchString(text) }

func frameProblem(text string, err error) string {
	if _, _, isDate := dayAndMonth(text); isDate || sheetError.MatchString(text) {
		return fmt.Sprintf("A spreadsheet has turned this frame into %.40q. Format the column as text, and type the frame again.", text)
	}
	return err.Error()
}

// plainMarks undoes what a program does to a cell that it takes for a number: 72.0, 7.2E1.
func plainMarks(cell string) string {
	cell = narrow(cell)
	if strings.ContainsAny(cell, ".eE") {
		if n, isNumber := wholeNumber(cell); isNumber {
			return strconv.Itoa(n)
		}
	}
	return strings.TrimPrefix(cell, "'")
}

// balls reads a frame that has a cell for each ball. Once it is complete, its
// other cells may hold a dash or a 0.
func (r *scoreReader) balls(rules bowling.Rules, row grid.Row, number int) bowling.Frame {
	var frame bowling.Frame
	columns, gap := r.frames[number-1], noColumn
	for i, column := range columns {
		text := plainMarks(row.Cell(column))
		switch {
		case rules.Complete(number, frame) && isFiller(text):
			continue
		case text == "":
			if gap == noColumn {
				gap = column
			}
			continue
		// On paper, a strike is marked in the second box.
		case gap != noColumn && (i != 1 || number == bowling.LastFrame || !strings.EqualFold(text, "X")):
			r.refuse(row, gap, "This ball is missing, and another follows it. Write - or 0 for a miss.")
			return nil
		case text == grid.Unsaved && !r.checkWorkedOut(row, column):
			return nil
		case strings.EqualFold(text, "G"):
			text = "-"
		}
		var err error
		if frame, err = rules.ReadBall(number, frame, text); err != nil {
			r.refuse(row, column, "%s", err)
			return nil
		}
		if r.hasLeaves {
			frame = r.withLeave(rules, row, r.columnOf(meaning{leaveField, number, i + 1}), frame)
		}
	}
	return frame
}

var pinNumbers = regexp.MustCompile(`10|[1-9]`)

// withLeave adds the pins that the frame's last ball left, such as 6-10. They are no part of the score, so wrong ones are only noted.
func (r *scoreReader) withLeave(rules bowling.Rules, row grid.Row, column int, frame bowling.Frame) bowling.Frame {
	var pins []int
	for _, pin := range pinNumbers.FindAllString(plainMarks(row.Cell(column)), bowling.AllPins+1) {
		number, _ := strconv.Atoi(pin)
		pins = append(pins, number)
	}
	left, _ := bowling.LeaveOf(pins...)
	if left == 0 {
		return frame
	}
	frame, err := rules.WithLeave(frame, left)
	if err != nil {
		r.note(row, column, "%.40q can't be the pins that this ball left, so they are left out.", row.Cell(column))
	}
	return frame
}
