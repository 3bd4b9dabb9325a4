package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// EnterScores gives games their totals from paper. A game's first score is no
// correction, but one that replaces another, or clears it, is listed as one.
type EnterScores struct {
	Totals []WholeChange `json:"totals"`
	Reason string        `json:"reason,omitempty"`
}

// Decide keeps the totals that are news. A refusal about one has its row, from 1.
func (cmd EnterScores) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	var e ScoresEntered
	given := map[Spot]bool{}
	for i, total := range cmd.Totals {
		spot := Spot{Entry: total.Entry, Game: total.Game}
		if err = c.CheckScore(total); given[spot] {
			err = events.Invalidf("Game %d is given twice for the same bowler.", total.Game)
		}
		if given[spot] = true; err != nil {
			return events.Decision{}, events.Invalidf("%s", err).InRow("total", i+1)
		}
		if !c.gameAt(total.Entry, total.Game).Holds(total.Whole) {
			e.Totals = append(e.Totals, total)
		}
	}
	if len(e.Totals) == 0 {
		return events.Decision{}, nil
	}
	if events.Tidy(cmd.Reason) != "" {
		if e.Reason, err = checkRemark("A reason", "reason", cmd.Reason); err != nil {
			return events.Decision{}, err
		}
	}
	return events.Decision{Event: e, By: by}, nil
}

// CheckScore refuses a total that a game can't be given.
func (c *Competition) CheckScore(total WholeChange) error {
	e, _, err := c.Game(total.Entry, total.Game)
	switch refusal := c.checkWhole(total.Whole); {
	case err != nil:
		return err
	case refusal != nil:
		return refusal
	case total.Total != nil && !c.TakesScore(e, total.Game):
		return events.Invalidf("That bowler is not in game %d.", total.Game)
	}
	return nil
}

// TakesScore reports whether a game is the entry's, or one that they missed by arriving late.
func (c *Competition) TakesScore(e *Entry, game int) bool {
	return e.In(game) || !c.IsNight() && e.For == 0 && game < e.From && !slices.ContainsFunc(c.placeOf(e), func(other *Entry) bool { return other.In(game) })
}

// Holds reports whether a score says nothing new. Frames that add up to it are worth more than it is.
func (g *Game) Holds(w Whole) bool {
	if w.Total == nil {
		return !g.Begun()
	}
	return g.over && g.score == *w.Total && g.Blind == w.Blind
}

// Overtaken looks at the games that would change.
func (cmd EnterScores) Overtaken(c *Competition, seen int) int {
	return Correct{Wholes: cmd.Totals}.Overtaken(c, seen)
}

// Made reports whether the record entered scores, and left none of these to enter.
func (cmd EnterScores) Made(c *Competition, r events.Record) bool {
	return r.Type == ScoresEntered{}.Type() && !slices.ContainsFunc(cmd.Totals, func(total WholeChange) bool {
		_, g, err := c.Game(total.Entry, total.Game)
		return err != nil || !g.Holds(total.Whole)
	})
}

// ScoresEntered makes each of some games a total alone, or with no total a game that is yet to be bowled.
type ScoresEntered EnterScores

// Type is the stored name.
func (ScoresEntered) Type() string { return "bowling.scores-entered" }

func (e ScoresEntered) command() command { return EnterScores(e) }

func (e ScoresEntered) apply(c *Competition, r events.Record) error {
	replaced := Corrected{Reason: e.Reason}
	for _, total := range e.Totals {
		entry, g, err := c.Game(total.Entry, total.Game)
		if err != nil {
			return err
		}
		if !g.Begun() {
			entry.setIn(total.Game, true)
			c.giveTotal(entry, g, total.Whole, r)
			continue
		}
		for frame := range g.Frames {
			replaced.Frames = append(replaced.Frames, FrameChange{Spot: Spot{Entry: total.Entry, Game: total.Game, Frame: frame + 1}})
		}
		replaced.Wholes = append(replaced.Wholes, total)
	}
	if len(replaced.Wholes) == 0 {
		return nil
	}
	return replaced.apply(c, r)
}

func (c *Competition) giveTotal(e *Entry, g *Game, whole Whole, r events.Record) {
	g.touch(c.Rules, r.N, wholeGame)
	g.Whole = whole
	g.set(c.Rules, g.Frames)
	c.laneOf(e).touch(r)
}
