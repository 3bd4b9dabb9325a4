package bowling

import (
	"slices"
	"strings"
)

// ReadBall adds a ball that stands in a cell of its own to the frame of that
// number. It is a count of pins, X, /, - or F, or a split such as (8).
func (r Rules) ReadBall(number int, f Frame, text string) (Frame, error) {
	// The notation takes a long dash for two misses, but a cell holds one ball.
	mark := written{symbol: strings.Replace(lookalikes.Replace(text), "--", "-", 1)}
	if strings.ContainsAny(text, "(Ss") {
		if marks := marksOf(text); len(marks) == 1 {
			mark = marks[0]
		}
	}
	ball, refusal := r.readBall(number, f, mark)
	if refusal != nil {
		return nil, refusal
	}
	return append(slices.Clip(f), ball), nil
}

// Complete reports whether the frame of that number has had its last ball.
func (r Rules) Complete(number int, f Frame) bool { return r.complete(number, f) }
