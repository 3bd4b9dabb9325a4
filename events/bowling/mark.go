package bowling

import (
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// A Mark is a ball as the score sheet shows it.
type Mark struct {
	Ball
	Strike, Spare bool
}

// Marks are a frame's balls as the score sheet shows them.
func (r Rules) Marks(f Frame) []Mark {
	marks := make([]Mark, 0, len(f))
	for rack, ball := range r.racks(f) {
		marks = append(marks, Mark{Ball: ball, Strike: rack.isStrike(ball), Spare: rack.isSpare(ball)})
	}
	return marks
}

// Symbol is X, /, -, F or a digit.
func (m Mark) Symbol() string {
	switch {
	case m.Strike:
		return "X"
	case m.Spare:
		return "/"
	case m.Foul:
		return "F"
	case m.Pins == 0:
		return "-"
	default:
		return strconv.Itoa(int(m.Pins))
	}
}

// NoTap reports a nine that scores as a strike.
func (m Mark) NoTap() bool { return m.Strike && m.Pins < AllPins }

// Write puts frames in the notation that ReadGame reads. It keeps a no-tap
// nine as 9, so that writing and reading loses nothing but the pins left.
func (r Rules) Write(frames ...Frame) string {
	var text strings.Builder
	for i, f := range frames {
		if i > 0 {
			text.WriteByte(' ')
		}
		for _, mark := range r.Marks(f) {
			switch {
			case mark.NoTap():
				text.WriteString("9")
			case mark.Split:
				text.WriteString("(" + mark.Symbol() + ")")
			default:
				text.WriteString(mark.Symbol())
			}
		}
	}
	return text.String()
}

// ballFor reads one ball bowled at this rack: X, /, -, F, or a count of pins.
func (k Rack) ballFor(symbol string, split bool) (Ball, *events.Refusal) {
	ball := Ball{Split: split}
	switch strings.ToUpper(symbol) {
	case "X":
		if !k.Fresh {
			return Ball{}, events.Invalidf("Only a rack's first ball can be a strike. Clearing it with the second is a spare, /.")
		}
		ball.Pins = AllPins
	case "/":
		if k.Fresh {
			return Ball{}, events.Invalidf("A rack's first ball can't be a spare.")
		}
		ball.Pins = int8(k.Standing)
	case "F":
		ball.Foul = true
	case "-":
	default:
		pins, err := strconv.ParseInt(symbol, 10, 8)
		if err != nil {
			return Ball{}, events.Invalidf("%.12q is not a ball. Give 0 to 10 pins, or X, /, - or F.", symbol)
		}
		ball.Pins = int8(pins)
	}
	return ball, k.check(ball)
}
