package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Correct changes frames, whole games and handicaps, of one bowler or several, in one record.
type Correct struct {
	Edits []Edit
	// Wholes give games a total in place of frames, or take one away.
	Wholes    []WholeChange
	Handicaps []HandicapChange
	Reason    string
	// Reverts is the record of the correction that this one takes back, if any.
	Reverts int
	// Call is the record of the call that this closes, if any. A call about a
	// frame that is changed closes anyway.
	Call int
	// Dealt names a game whose balls were dealt again to make the edits. Any
	// change to that game overtakes them, even in a frame that they leave alone.
	Dealt Spot
}

// Decide keeps what differs from the sheet, and refuses a correction that would
// leave any game impossible. A refusal about one edit has its row, from 1.
func (cmd Correct) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	e := Corrected{Reverts: cmd.Reverts, Call: cmd.Call}
	if e.Frames, err = cmd.frameChanges(c); err != nil {
		return events.Decision{}, err
	}
	if e.Wholes, err = cmd.wholeChanges(c); err != nil {
		return events.Decision{}, err
	}
	if e.Handicaps, err = cmd.handicapChanges(c); err != nil {
		return events.Decision{}, err
	}
	if err := cmd.checkOutcome(c, e); err != nil {
		return events.Decision{}, err
	}
	if e.Reason, err = checkRemark("A reason", "reason", cmd.Reason); err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: e, By: by}, nil
}

func (cmd Correct) wholeChanges(c *Competition) (changes []WholeChange, err error) {
	for _, change := range cmd.Wholes {
		_, g, err := c.Game(change.Entry, change.Game)
		switch refusal := c.checkWhole(change.Whole); {
		case err != nil:
			return nil, err
		case refusal != nil:
			return nil, refusal.In("total")
		case slices.ContainsFunc(changes, func(o WholeChange) bool { return o.Entry == change.Entry && o.Game == change.Game }):
			return nil, events.Invalidf("Game %d is given twice for the same bowler.", change.Game).In("total")
		case !change.equal(g.Whole):
			changes = append(changes, change)
		}
	}
	return changes, nil
}

func (cmd Correct) handicapChanges(c *Competition) (changes []HandicapChange, err error) {
	for _, change := range cmd.Handicaps {
		e, err := c.Entry(change.Entry)
		switch refusal := checkAverage(change.Average); {
		case err != nil:
			return nil, err
		case refusal != nil:
			return nil, refusal
		case (change.Handicap < 0 || change.Handicap > MaxScore) && change.Handicap != e.Handicap:
			return nil, events.Invalidf("A handicap is from 0 to %d.", MaxScore).In("handicap")
		case change.Handicap != 0 && c.Handicap == nil:
			return nil, events.Invalidf("This is bowled scratch, so nobody has a handicap.").In("handicap")
		case change.Handicap != e.Handicap || !sameNumber(change.Average, e.Average):
			changes = append(changes, change)
		}
	}
	return changes, nil
}

// checkOutcome judges the games as the correction would leave them.
func (cmd Correct) checkOutcome(c *Competition, e Corrected) error {
	if len(e.Frames)+len(e.Wholes)+len(e.Handicaps) == 0 {
		return events.Invalidf("That is what the sheet already says. Enter what was really bowled.").In("balls")
	}
	for _, game := range c.revised(e) {
		frame, refusal := c.Rules.checkFrames(game.frames)
		switch {
		case refusal != nil:
			at := Spot{Entry: game.entry, Game: game.game, Frame: frame}
			if row := slices.IndexFunc(cmd.Edits, func(edit Edit) bool { return edit.Spot == at }); row >= 0 {
				return refusal.InRow("balls", row+1)
			}
			return refusal
		case len(game.frames) > 0 && game.whole.Total != nil:
			return events.Invalidf("Game %d would have both frames and a total in place of them. Clear one or the other.", game.game)
		case (len(game.frames) > 0 || game.whole.Total != nil) && !c.Entries[game.entry-1].In(game.game):
			return events.Invalidf("That bowler is not in game %d.", game.game)
		}
	}
	if _, found := c.Correction(e.Reverts); e.Reverts != 0 && !found {
		return events.Invalidf("Record %d is not a correction.", e.Reverts)
	}
	if _, err := c.Call(e.Call); e.Call != 0 {
		return err
	}
	return nil
}

// Overtaken looks at the frames, games and handicaps that are changed.
func (cmd Correct) Overtaken(c *Competition, seen int) (first int) {
	note := func(n int) {
		if n != 0 && (first == 0 || n < first) {
			first = n
		}
	}
	if _, g, err := c.Game(cmd.Dealt.Entry, cmd.Dealt.Game); err == nil {
		note(g.touchedAfter(seen, wholeGame))
	}
	for _, edit := range cmd.Edits {
		if _, g, err := c.Game(edit.Entry, edit.Game); err == nil {
			note(g.touchedAfter(seen, edit.Frame))
		}
	}
	for _, change := range cmd.Wholes {
		if _, g, err := c.Game(change.Entry, change.Game); err == nil {
			note(g.touchedAfter(seen, wholeGame))
		}
	}
	for _, change := range cmd.Handicaps {
		if e, err := c.Entry(change.Entry); err == nil {
			note(e.handicapTrail.After(seen))
		}
	}
	return first
}

// Made reports whether the record made the same changes for the same reason.
func (cmd Correct) Made(c *Competition, r events.Record) bool {
	e, ok := events.Holds[Corrected](r)
	if !ok || e.Reason != events.Tidy(cmd.Reason) {
		return false
	}
	for _, edit := range cmd.Edits {
		made, after, err := cmd.read(c, edit)
		if i := slices.IndexFunc(e.Frames, func(change FrameChange) bool { return change.Spot == edit.Spot }); i >= 0 {
			made = e.Frames[i].Balls
		}
		if err != nil || c.Rules.Write(made) != c.Rules.Write(after) {
			return false
		}
	}
	wholes, _ := cmd.wholeChanges(c)
	handicaps, _ := cmd.handicapChanges(c)
	return len(wholes)+len(handicaps) == 0
}
