package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// MaxReasonLength is the most characters that a reason or a note may have.
const MaxReasonLength = 200

// An Edit says what was really bowled in one frame.
type Edit struct {
	Spot
	// Marks are the frame in notation, such as "7/". None clears the frame.
	Marks string
	// Balls are used instead of Marks if there are any. Unlike marks, they can
	// say which pins were left.
	Balls Frame
}

// Correct replaces frames, of one bowler or several, in one record.
type Correct struct {
	Edits  []Edit
	Reason string
	// Reverts is the record of the correction that this one takes back, if any.
	Reverts int
}

// Decide refuses edits that would leave any game impossible. A refusal about
// one edit has its row, from 1.
func (cmd Correct) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.Judge(from)
	if err != nil {
		return events.Decision{}, err
	}
	if err := c.checkOpen(); err != nil {
		return events.Decision{}, err
	}
	changes, err := cmd.changes(c)
	if err != nil {
		return events.Decision{}, err
	}
	reason, err := checkReason(cmd.Reason)
	if err != nil {
		return events.Decision{}, err
	}
	if _, found := c.Correction(cmd.Reverts); cmd.Reverts != 0 && !found {
		return events.Decision{}, events.Invalidf("Record %d is not a correction.", cmd.Reverts)
	}
	return events.Decision{Event: Corrected{Frames: changes, Reason: reason, Reverts: cmd.Reverts}, By: by}, nil
}

func checkReason(reason string) (string, error) {
	reason = events.Tidy(reason)
	if refusal := events.CheckText("A reason", reason, MaxReasonLength); refusal != nil {
		return "", refusal.In("reason")
	}
	return reason, nil
}

// changes are the edits that differ from the sheet, once they are known to be possible.
func (cmd Correct) changes(c *Competition) ([]FrameChange, error) {
	var changes []FrameChange
	rows := make(map[Spot]int, len(cmd.Edits))
	for i, edit := range cmd.Edits {
		before, after, err := cmd.read(c, edit)
		if err == nil && rows[edit.Spot] != 0 {
			err = events.Invalidf("Frame %d is given twice for the same bowler.", edit.Frame)
		}
		if err != nil {
			return nil, events.Invalidf("%s", err).InRow("balls", i+1)
		}
		rows[edit.Spot] = i + 1
		if !slices.Equal(before, after) {
			changes = append(changes, FrameChange{Spot: edit.Spot, Balls: after})
		}
	}
	if len(changes) == 0 {
		return nil, events.Invalidf("That is what the sheet already says. Enter what was really bowled.").In("balls")
	}
	for _, game := range c.revised(changes) {
		if frame, refusal := c.Rules.checkFrames(game.frames); refusal != nil {
			return nil, refusal.InRow("balls", rows[Spot{Entry: game.entry, Game: game.game, Frame: frame}])
		}
	}
	return changes, nil
}

func (cmd Correct) read(c *Competition, edit Edit) (before, after Frame, err error) {
	_, g, err := c.Game(edit.Entry, edit.Game)
	if err != nil {
		return nil, nil, err
	}
	if edit.Frame < 1 || edit.Frame > LastFrame {
		return nil, nil, events.Invalidf("There is no frame %d. Frames are numbered 1 to 10.", edit.Frame)
	}
	before = g.Frames.Frame(edit.Frame)
	if len(edit.Balls) > 0 {
		return before, edit.Balls, nil
	}
	if after, err = c.Rules.ReadFrame(edit.Frame, edit.Marks); err != nil {
		return nil, nil, err
	}
	known := before
	if reverted, found := c.Correction(cmd.Reverts); found {
		if i := slices.IndexFunc(reverted.Frames, func(f Revision) bool { return f.Spot == edit.Spot }); i >= 0 {
			known = reverted.Frames[i].Before
		}
	}
	return before, withLeaves(after, known), nil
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

// Overtaken looks at the frames that are edited.
func (cmd Correct) Overtaken(c *Competition, seen int) (first int) {
	for _, edit := range cmd.Edits {
		if _, g, err := c.Game(edit.Entry, edit.Game); err == nil {
			if n := g.touchedAfter(seen, edit.Frame); n != 0 && (first == 0 || n < first) {
				first = n
			}
		}
	}
	return first
}

// Made reports whether the record gave the same frames the same marks, for the same reason.
func (cmd Correct) Made(c *Competition, r events.Record) bool {
	e, ok := events.Holds[Corrected](r)
	if !ok || e.Reason != events.Tidy(cmd.Reason) {
		return false
	}
	for _, edit := range cmd.Edits {
		before, after, err := cmd.read(c, edit)
		if i := slices.IndexFunc(e.Frames, func(change FrameChange) bool { return change.Spot == edit.Spot }); i >= 0 {
			before = e.Frames[i].Balls
		}
		if err != nil || c.Rules.Write(before) != c.Rules.Write(after) {
			return false
		}
	}
	return true
}
