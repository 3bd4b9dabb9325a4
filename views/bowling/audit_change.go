package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/projections/audit"
)

// mostPassed bounds the list of those who only changed place. One undo early in
// a large competition can move hundreds.
const mostPassed = 8

// watch notes the standings before a correction, an undo or a change after finalising.
func watch(c *bowling.Competition, record events.Record) func(audited) *audit.Change {
	label := changeLabel(c, record)
	if label == "" {
		return nil
	}
	if record.Type == (bowling.Finalised{}).Type() {
		// Announcing moves nobody. What matters is how it differs from the last announcement.
		earlier := len(c.Finals) - 1
		return func(after audited) *audit.Change { return changeOf(label, readingOf(after).amendments(earlier)) }
	}
	entries, teams := c.Standings(), c.TeamStandings()
	return func(after audited) *audit.Change {
		shifts := readingOf(after).entryShifts(entries, after.State.Standings(), nobody)
		return changeOf(label, append(teamShifts(teams, after.State.TeamStandings()), shifts...))
	}
}

// changeLabel names the sort of change that the next record is, or is empty.
func changeLabel(c *bowling.Competition, record events.Record) string {
	after := ""
	if len(c.Finals) > 0 {
		after = " after finalising"
	}
	switch record.Type {
	case bowling.Corrected{}.Type():
		return "Correction" + after
	case bowling.BallUndone{}.Type():
		return "Undo" + after
	case bowling.Reopened{}.Type():
		return "Reopened" + after
	case bowling.RightIssued{}.Type(), bowling.RightClaimed{}.Type(), bowling.RightRevoked{}.Type(),
		bowling.JudgeCalled{}.Type(), bowling.CallAnswered{}.Type():
		return ""
	}
	switch {
	case after == "":
		return ""
	case record.Type == bowling.Finalised{}.Type():
		return "Finalised again"
	default:
		return "Change" + after
	}
}

// changeOf lists everyone whose total changed, and then the best placed of the rest.
func changeOf(label string, shifts []shift) *audit.Change {
	onlyPassed := func(s shift) bool { return s.Before.Place != 0 && s.Before.Total() == s.After.Total() }
	scored := slices.DeleteFunc(slices.Clone(shifts), onlyPassed)
	passed := slices.DeleteFunc(shifts, func(s shift) bool { return !onlyPassed(s) })
	named := slices.Concat(scored, firstOf(passed, mostPassed))
	return &audit.Change{Label: label, Shifts: each(named, shift.inWords), Others: max(len(passed)-mostPassed, 0)}
}
