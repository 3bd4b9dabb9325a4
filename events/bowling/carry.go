package bowling

import "slices"

// A correction is typed as marks, which can't say which pins a ball left. The
// functions here find the balls on the sheet again, so that this is not lost.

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

// dealtEdits are the edits with every frame of the game that was dealt again,
// since a frame can read as it did and yet hold other balls.
func (cmd Correct) dealtEdits(c *Competition) []Edit {
	_, g, err := c.Game(cmd.Dealt.Entry, cmd.Dealt.Game)
	if err != nil {
		return cmd.Edits
	}
	edits, dealt := slices.Clone(cmd.Edits), make(Frames, LastFrame)
	for i := range dealt {
		spot := Spot{Entry: cmd.Dealt.Entry, Game: cmd.Dealt.Game, Frame: i + 1}
		row := slices.IndexFunc(edits, func(edit Edit) bool { return edit.Spot == spot })
		if row < 0 {
			row, edits = len(edits), append(edits, Edit{Spot: spot, Marks: c.Rules.Write(g.Frames.Frame(spot.Frame))})
		}
		if dealt[i], err = c.Rules.ReadFrame(spot.Frame, edits[row].Marks); err != nil {
			return cmd.Edits
		}
		edits[row].balls = dealt[i]
	}
	// The edits share their balls with dealt.
	c.Rules.putLeaves(dealt, movedLeaves(g.Frames.Balls(), dealt.Balls()))
	return edits
}

// movedLeaves has a leave for each of the balls after, taken from those before
// as far as the two agree, counting from either end of the game.
func movedLeaves(before, after []Ball) []Leave {
	same := func(a, b Ball) bool { return a.Pins == b.Pins && a.Foul == b.Foul }
	leaves, start := make([]Leave, len(after)), 0
	for ; start < min(len(before), len(after)) && same(before[start], after[start]); start++ {
		leaves[start] = before[start].Left
	}
	for b, a := len(before)-1, len(after)-1; min(b, a) >= start && same(before[b], after[a]); b, a = b-1, a-1 {
		leaves[a] = before[b].Left
	}
	return leaves
}

// putLeaves gives each ball its leave, unless it now meets a rack that could not be left so.
func (r Rules) putLeaves(fs Frames, leaves []Leave) {
	for _, f := range fs {
		for i, ball := range f {
			if ball.Left = leaves[i]; r.nextRack(f[:i]).check(ball) == nil {
				f[i] = ball
			}
		}
		leaves = leaves[len(f):]
	}
}
