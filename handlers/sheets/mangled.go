package sheets

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/sheets/internal/grid"
)

// A mangledFrame is a cell that is no frame as it stands, with the frames that
// it may have been before a spreadsheet took it for a date or a number.
type mangledFrame struct {
	number   int
	text     string
	readings []bowling.Frame
	// likely says that the first reading is taken where both score the same.
	likely bool
}

var twoCounts = whole(`\d-\d`)

func unmangle(rules bowling.Rules, number int, text string) mangledFrame {
	m := mangledFrame{number: number, text: text}
	var guesses []string
	switch a, b, isDate := dayAndMonth(text); {
	case len(text) == 1 && isDigit(text[0]):
		guesses, m.likely = []string{"-" + text, text + "-"}, true
	case text == "10":
		guesses = []string{"X", "1-"}
	case twoCounts.MatchString(text):
		guesses = []string{text[:1] + text[2:]}
	case !isDate || a > bowling.AllPins || b > bowling.AllPins:
	case number == bowling.LastFrame && rules.Boxes(number) == 3:
		// Whether 7/9 became 9 July or 7 September depends on where it was typed.
		guesses = []string{pinMark(a) + "/" + pinMark(b), pinMark(b) + "/" + pinMark(a)}
	default:
		guesses = []string{pinMark(a) + pinMark(b), pinMark(b) + pinMark(a)}
	}
	for _, guess := range guesses {
		frame, err := rules.ReadFrame(number, guess)
		isNew := !slices.ContainsFunc(m.readings, func(other bowling.Frame) bool { return slices.Equal(frame, other) })
		if err == nil && rules.Complete(number, frame) && isNew {
			m.readings = append(m.readings, frame)
		}
	}
	return m
}

func pinMark(pins int) string { return string("-123456789X"[pins]) }

// restore fills in the mangled frames if just one way of reading them fits the
// row's total, and otherwise names each. Sound says that the row's other frames were read.
func (r *scoreReader) restore(rules bowling.Rules, row grid.Row, frames bowling.Frames, mangled []mangledFrame, sound bool, fits func(bowling.Frames) bool) {
	games := everyReading(frames, mangled)
	if games == nil && !slices.ContainsFunc(mangled, func(m mangledFrame) bool { return m.text != "10" }) {
		// No mix of X and 1- scores as much as strikes alone, so a total can prove those.
		games = []bowling.Frames{slices.Clone(frames), slices.Clone(frames)}
		for _, m := range mangled {
			games[0][m.number-1], games[1][m.number-1] = m.readings[0], m.readings[len(m.readings)-1]
		}
	}
	if sound && len(games) > 1 {
		games = slices.DeleteFunc(games, func(fs bowling.Frames) bool { return !fits(fs) })
	}
	// 09 and 9- often score the same, and then the reading that a spreadsheet explains is taken.
	harmless := !slices.ContainsFunc(mangled, func(m mangledFrame) bool { return len(m.readings) > 1 && !m.likely }) &&
		!slices.ContainsFunc(games, func(fs bowling.Frames) bool { return rules.Score(fs).SoFar != rules.Score(games[0]).SoFar })
	certain := len(games) == 1 || len(games) > 1 && harmless
	for _, m := range mangled {
		column := r.frames[m.number-1][0]
		switch {
		case certain:
			frames[m.number-1] = games[0][m.number-1]
			if text := row.Cell(column); !twoCounts.MatchString(text) {
				r.note(row, column, "%.40q is read as the frame %s.", text, rules.Write(frames[m.number-1]))
			}
		case len(m.readings) > 1:
			noneFits := ""
			if len(games) == 0 && len(mangled) == 1 {
				noneFits = ", and neither gives the stated total"
			}
			r.refuse(row, column, "%.40q may have been %s before a spreadsheet changed it%s. Format the column as text, and type the frame again.",
				row.Cell(column), m.choices(rules), noneFits)
		}
	}
}

func (m mangledFrame) choices(rules bowling.Rules) string {
	written := make([]string, len(m.readings))
	for i, frame := range m.readings {
		written[i] = rules.Write(frame)
	}
	return strings.Join(written, " or ")
}

// everyReading gives no game at all if there are too many to be worth trying.
func everyReading(frames bowling.Frames, mangled []mangledFrame) []bowling.Frames {
	const most = 32
	games := []bowling.Frames{frames}
	for _, m := range mangled {
		var grown []bowling.Frames
		for _, fs := range games {
			for _, reading := range m.readings {
				fs = slices.Clone(fs)
				fs[m.number-1] = reading
				grown = append(grown, fs)
			}
		}
		if games = grown; len(games) > most {
			return nil
		}
	}
	return games
}
