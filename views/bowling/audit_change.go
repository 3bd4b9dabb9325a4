package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

// watch notes the standings before a correction, an undo or a change after finalising.
func watch(c *bowling.Competition, record events.Record) func(audited) *audit.Change {
	label := changeLabel(c, record)
	if label == "" {
		return nil
	}
	if label == finalisedAgain {
		// Announcing moves nobody. What matters is how it differs from the last announcement.
		earlier := len(c.Finals) - 1
		return func(after audited) *audit.Change { return changeOf(label, readingOf(after).amendments(earlier)) }
	}
	before := placesOf(c)
	return func(after audited) *audit.Change {
		return changeOf(label, readingOf(after).shifts(before, placesOf(after.State)))
	}
}

const finalisedAgain = "Finalised again"

// changeLabel names the sort of change that the next record is, or is empty.
func changeLabel(c *bowling.Competition, record events.Record) string {
	after := ""
	if len(c.Finals) > 0 {
		after = " after finalising"
	}
	switch record.Type {
	case bowling.Corrected{}.Type():
		return "Correction" + after
	case bowling.Amended{}.Type():
		return "Amendment" + after
	case bowling.FinalAmended{}.Type(), bowling.Replaced{}.Type():
		return "Amended after finalising"
	case bowling.ScoresEntered{}.Type():
		e, _ := events.Holds[bowling.ScoresEntered](record)
		if slices.ContainsFunc(e.Totals, func(total bowling.WholeChange) bool {
			_, g, err := c.Game(total.Entry, total.Game)
			return err == nil && g.Begun()
		}) {
			return "Correction" + after
		}
	case bowling.RecapEntered{}.Type():
		e, _ := events.Holds[bowling.RecapEntered](record)
		if c.Replaces(e.Sides) {
			return "Correction" + after
		}
	case bowling.LineUpSet{}.Type():
		e, _ := events.Holds[bowling.LineUpSet](record)
		if lane, err := c.Lane(e.Lane); err == nil && e.Game >= 1 && e.Game <= c.Games && lane.Begun(e.Game) {
			return "Line-up changed in mid-game" + after
		}
	case bowling.BallUndone{}.Type():
		return "Undo" + after
	case bowling.Reopened{}.Type():
		return "Reopened" + after
	case bowling.RightIssued{}.Type(), bowling.RightClaimed{}.Type(), bowling.RightRevoked{}.Type(),
		bowling.PassUsed{}.Type(), bowling.PassWithdrawn{}.Type(), bowling.JudgeCalled{}.Type(), bowling.CallAnswered{}.Type():
		return ""
	}
	switch {
	case after == "":
		return ""
	case bowling.Finalise{}.Made(c, record):
		return finalisedAgain
	default:
		return "Change" + after
	}
}

func changeOf(label string, shifts []shift) *audit.Change {
	named, others := foremost(shifts)
	return &audit.Change{Label: label, Shifts: views.Each(named, shift.inWords), Others: others}
}
