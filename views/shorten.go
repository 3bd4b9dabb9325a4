package views

import (
	"strings"

	"github.com/scorehall/scorehall/projections/audit"
)

// A list of records shows this much of each. One correction can change hundreds of frames.
const (
	shownBytes  = 600
	shownShifts = 20
)

// shorten cuts a line to fit a list. It keeps both ends of the text, because a correction ends with its reason.
func shorten(line Line) (_ Line, cut bool) {
	if text := line.Text; len(text) > shownBytes {
		start, end := text[:shownBytes/2], text[len(text)-shownBytes/2:]
		line.Text, cut = start[:strings.LastIndex(start, " ")+1]+"…"+strings.TrimLeftFunc(end, func(r rune) bool { return r != ' ' }), true
	}
	if c := line.Change; c != nil && len(c.Shifts) > shownShifts {
		line.Change, cut = &audit.Change{Label: c.Label, Shifts: c.Shifts[:shownShifts], Others: c.Others + len(c.Shifts) - shownShifts}, true
	}
	return line, cut
}
