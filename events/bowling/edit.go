package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An Edit says what was really bowled in one frame.
type Edit struct {
	Spot
	// Marks are the frame in notation, such as "7/". None clears the frame.
	Marks string

	// balls take the place of Marks where they are known, as when a record is
	// audited. Unlike marks, they can say which pins were left.
	balls Frame
}

// frameChanges are the edits that differ from the sheet.
func (cmd Correct) frameChanges(c *Competition) (changes []FrameChange, err error) {
	cmd.Edits = cmd.dealtEdits(c)
	if len(cmd.Edits) > MaxOnLane*LastFrame {
		return nil, events.Invalidf("One correction can change at most %d frames.", MaxOnLane*LastFrame)
	}
	for i, edit := range cmd.Edits {
		before, after, err := cmd.read(c, edit)
		if slices.ContainsFunc(cmd.Edits[:i], func(other Edit) bool { return other.Spot == edit.Spot }) {
			err = events.Invalidf("Frame %d is given twice for the same bowler.", edit.Frame)
		}
		if err != nil {
			return nil, events.Invalidf("%s", err).InRow("balls", i+1)
		}
		if !slices.Equal(before, after) {
			changes = append(changes, FrameChange{Spot: edit.Spot, Balls: after})
		}
	}
	return changes, nil
}

func (cmd Correct) read(c *Competition, edit Edit) (before, after Frame, err error) {
	if before, err = c.frameAt(edit.Spot); err != nil || len(edit.balls) > 0 {
		return before, edit.balls, err
	}
	if after, err = c.Rules.ReadFrame(edit.Frame, edit.Marks); err != nil {
		return nil, nil, err
	}
	return before, withLeaves(after, cmd.origin(c, edit, before, c.Rules.Write(after))), nil
}
