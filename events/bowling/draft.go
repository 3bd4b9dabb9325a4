package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// The functions here draft the corrections that judges often need. A draft is
// an ordinary Correct, which the judge can still edit, and the rules still judge.

// Unchanged drafts a correction of one frame to what it already holds. If that
// game has only a total, the draft is of the total.
func (c *Competition) Unchanged(spot Spot) (Correct, error) {
	f, err := c.frameAt(spot)
	if err != nil {
		return Correct{}, err
	}
	if g := c.gameAt(spot.Entry, spot.Game); g.Total != nil {
		return Correct{Wholes: []WholeChange{{Entry: spot.Entry, Game: spot.Game, Whole: g.Whole}}}, nil
	}
	return Correct{Edits: []Edit{{Spot: spot, Marks: c.Rules.Write(f)}}}, nil
}

// Reversal drafts the correction that takes back the one in record n. Nothing
// is erased: the log then holds both.
func (c *Competition) Reversal(n int) (Correct, error) {
	correction, found := c.Correction(n)
	if !found {
		return Correct{}, events.Refuse(events.NotFound, "Record %d is not a correction.", n)
	}
	draft := Correct{Reverts: n, Reason: fmt.Sprintf("The correction in record %d was mistaken", n)}
	for _, frame := range correction.Frames {
		draft.Edits = append(draft.Edits, Edit{Spot: frame.Spot, Marks: c.Rules.Write(frame.Before)})
	}
	for _, whole := range correction.Wholes {
		draft.Wholes = append(draft.Wholes, WholeChange{Entry: whole.Entry, Game: whole.Game, Whole: whole.Before})
	}
	for _, handicap := range correction.Handicaps {
		draft.Handicaps = append(draft.Handicaps, handicap.Before)
	}
	return draft, nil
}

// Swap drafts the exchange of two bowlers' frames in one game: of one frame,
// or with frame 0 of the whole game.
func (c *Competition) Swap(entry, other, game, frame int) (draft Correct, err error) {
	_, mine, err := c.Game(entry, game)
	if err != nil {
		return draft, err
	}
	_, theirs, err := c.Game(other, game)
	if err != nil || other == entry {
		return draft, events.Invalidf("Choose another bowler to swap with.").In("other")
	}
	for number := 1; number <= LastFrame; number++ {
		if frame == number || frame == wholeGame {
			draft.edit(c, Spot{Entry: entry, Game: game, Frame: number}, c.Rules.Write(theirs.Frames.Frame(number)))
			draft.edit(c, Spot{Entry: other, Game: game, Frame: number}, c.Rules.Write(mine.Frames.Frame(number)))
		}
	}
	if frame == wholeGame && !mine.equal(theirs.Whole) {
		draft.Wholes = []WholeChange{{Entry: entry, Game: game, Whole: theirs.Whole}, {Entry: other, Game: game, Whole: mine.Whole}}
	}
	return draft, nil
}

// TotalAlone drafts a game as the total from a paper sheet, with no frames. A
// blind score stays blind, and a nil total opens the game to be bowled.
func (c *Competition) TotalAlone(entry, game int, total *int) (draft Correct, err error) {
	_, g, err := c.Game(entry, game)
	if err != nil {
		return draft, err
	}
	for number := 1; number <= LastFrame && total != nil; number++ {
		draft.edit(c, Spot{Entry: entry, Game: game, Frame: number}, "")
	}
	draft.Wholes = []WholeChange{{Entry: entry, Game: game, Whole: Whole{Total: total, Blind: g.Blind && total != nil}}}
	return draft, nil
}

// edit adds a frame to a draft, unless it says that already.
func (cmd *Correct) edit(c *Competition, spot Spot, marks string) {
	if f, _ := c.frameAt(spot); c.Rules.Write(f) != marks {
		cmd.Edits = append(cmd.Edits, Edit{Spot: spot, Marks: marks})
	}
}
