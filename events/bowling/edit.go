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

	// stored takes the place of Marks when a record is audited. Unlike marks,
	// it can say which pins were left.
	stored Frame
}

// frameChanges are the edits that differ from the sheet.
func (cmd Correct) frameChanges(c *Competition) (changes []FrameChange, err error) {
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
	if before, err = c.frameAt(edit.Spot); err != nil || len(edit.stored) > 0 {
		return before, edit.stored, err
	}
	if after, err = c.Rules.ReadFrame(edit.Frame, edit.Marks); err != nil {
		return nil, nil, err
	}
	return before, withLeaves(after, cmd.origin(c, edit, before, c.Rules.Write(after))), nil
}

// origin is the frame that an edit's balls came from: the one that a reverted
// correction replaced, another bowler's that it is swapped with, or its own.
func (cmd Correct) origin(c *Competition, edit Edit, own Frame, marks string) Frame {
	reverted, _ := c.Correction(cmd.Reverts)
	for _, revision := range reverted.Frames {
		if revision.Spot == edit.Spot {
			return revision.Before
		}
	}
	for _, other := range cmd.Edits {
		if other.Frame == edit.Frame && other.Spot != edit.Spot && marks != c.Rules.Write(own) {
			if theirs, _ := c.frameAt(other.Spot); c.Rules.Write(theirs) == marks {
				return theirs
			}
		}
	}
	return own
}

// withLeaves gives balls read from marks the pins that they were known to
// leave, as far as they are still the same balls.
func withLeaves(f, known Frame) Frame {
	for i := range min(len(f), len(known)) {
		if f[i].Left = known[i].Left; f[i] != known[i] {
			f[i].Left = 0
			break
		}
	}
	return f
}
