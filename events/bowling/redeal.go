package bowling

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// Insert drafts a game with a ball that the scorer skipped, put in before the
// game's ball of that number, from 1. The later balls are dealt again.
func (c *Competition) Insert(entry, game, before int, symbol string) (Correct, error) {
	_, g, err := c.Game(entry, game)
	if err != nil {
		return Correct{}, err
	}
	balls := g.Frames.Balls()
	if before < 1 || before > len(balls)+1 {
		return Correct{}, events.Invalidf("Choose where the ball was skipped.").In("position")
	}
	earlier, _ := c.Rules.Deal(balls[:before-1])
	ball, refusal := c.Rules.nextRack(earlier.Frame(c.Rules.nextFrame(earlier))).ballFor(strings.TrimSpace(symbol), false)
	if refusal != nil {
		return Correct{}, refusal.In("ball")
	}
	return c.redeal(entry, game, slices.Insert(balls, before-1, ball)), nil
}

// Remove drafts a game without a ball that was entered twice. The later balls are dealt again.
func (c *Competition) Remove(entry, game, number int) (Correct, error) {
	_, g, err := c.Game(entry, game)
	if err != nil {
		return Correct{}, err
	}
	balls := g.Frames.Balls()
	if number < 1 || number > len(balls) {
		return Correct{}, events.Invalidf("Choose the ball to remove.").In("position")
	}
	return c.redeal(entry, game, slices.Delete(balls, number-1, number)), nil
}

// redeal writes balls into frames without judging them. A frame that comes out
// impossible, such as 8 and 5, is written as it is, so that the correction's
// refusal names it and the judge can mend it.
func (c *Competition) redeal(entry, game int, balls []Ball) (draft Correct) {
	draft.Dealt = Spot{Entry: entry, Game: game}
	var fs Frames
	for _, ball := range balls {
		number := min(c.Rules.nextFrame(fs), LastFrame)
		ball.Split = ball.Split && c.Rules.nextRack(fs.Frame(number)).Fresh
		fs = fs.with(number, ball)
	}
	for number := 1; number <= LastFrame; number++ {
		// Ten pins where fewer stood would be written 10, which reads as two balls.
		marks := strings.ReplaceAll(c.Rules.Write(fs.Frame(number)), "10", "X")
		draft.edit(c, Spot{Entry: entry, Game: game, Frame: number}, marks)
	}
	return draft
}
