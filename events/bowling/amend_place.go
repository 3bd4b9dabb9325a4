package bowling

import (
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// checkPlace judges the changes to which games an entry bowls, and in whose place.
func (c *Competition) checkPlace(e *Entry, changes Amend) error {
	switch {
	case changes.Team != nil && e.For != 0:
		return events.Invalidf("A substitute bowls for the team of whom they replace. Change whom they replace, or amend that bowler's team.").In("team")
	case changes.From != nil && changes.For != nil:
		return events.Invalidf("Change whom they replace first, and then their first game.").In("game")
	case changes.From != nil:
		return c.checkFirstGame(e, *changes.From)
	case changes.For != nil:
		return c.checkStandIn(e, *changes.For)
	}
	return nil
}

// checkFirstGame lets a game pass only between a substitute and whom they replace, so that it can always be passed back.
func (c *Competition) checkFirstGame(e *Entry, first int) error {
	if err := c.checkGame(first); err != nil {
		return err
	}
	if first > e.From && !e.In(first) {
		return events.Invalidf("That bowler is not in game %d.", first).In("game")
	}
	for game := min(first, e.From); game < max(first, e.From); game++ {
		switch {
		case e.For == 0 && e.Games[game-1].Begun():
			return events.Invalidf("Game %d has a score. Clear that first.", game).In("game")
		case game < first:
		case e.For != 0 && !c.Entries[e.For-1].In(game):
			return events.Invalidf("The bowler whom they replace is not in game %d.", game).In("game")
		case e.For == 0 && slices.ContainsFunc(c.placeOf(e), func(sub *Entry) bool { return sub.In(game) }):
			return events.Invalidf("Game %d is their substitute's. Amend the substitute's first game.", game).In("game")
		}
	}
	return nil
}

func (c *Competition) checkStandIn(sub *Entry, number int) error {
	replaced, err := c.Entry(number)
	switch {
	case err != nil:
		return err
	case sub.For == 0:
		return events.Invalidf("Only a substitute bowls in someone's place.").In("for")
	case slices.ContainsFunc(c.Entries, func(e *Entry) bool { return e.For == sub.Number && !e.Removed }):
		return events.Invalidf("This substitute has been replaced in turn. Put that substitution right first.").In("for")
	case slices.Contains(c.placeOf(sub), replaced):
		return events.Invalidf("Those two share a place already. Amend the first game instead.").In("for")
	}
	for game := 1; game <= c.Games; game++ {
		if sub.In(game) && !replaced.In(game) {
			return events.Invalidf("That bowler is not in game %d.", game).In("for")
		} else if sub.In(game) && replaced.Games[game-1].Begun() {
			return events.Invalidf("That bowler has a score in game %d. Clear that first.", game).In("for")
		}
	}
	return nil
}

// startAt gives an entry another first game. A game that passes between a
// substitute and the bowler whom they replace takes its balls along.
func (c *Competition) startAt(e *Entry, first int) {
	for game, was := min(first, e.From), e.From; game < max(first, was); game++ {
		switch {
		case e.For == 0:
			e.setIn(game, game >= first)
		case game >= first:
			handOver(c.Entries[e.For-1], e, game)
		case e.In(game):
			handOver(e, c.Entries[e.For-1], game)
		}
	}
}

func handOver(from, to *Entry, game int) {
	from.setIn(game, false)
	to.setIn(game, true)
	from.Games[game-1], to.Games[game-1] = to.Games[game-1], from.Games[game-1]
}

// standIn moves a substitute, with their scores, into another bowler's place. Whom they leave gets those games back.
func (c *Competition) standIn(sub *Entry, number int, r events.Record) error {
	replaced, err := c.Entry(number)
	if err != nil || sub.For == 0 || replaced == sub {
		return errors.New("the entry is no substitute, or has nobody to replace")
	}
	left := c.Entries[sub.For-1]
	for game := 1; game <= c.Games; game++ {
		if sub.In(game) {
			left.setIn(game, true)
			replaced.setIn(game, false)
		}
	}
	if sub.Division == left.Division {
		sub.Division = replaced.Division
	}
	from, to := c.laneOf(sub), c.laneOf(replaced)
	from.Entries = slices.DeleteFunc(from.Entries, func(e *Entry) bool { return e == sub })
	to.Entries = slices.Insert(to.Entries, slices.Index(to.Entries, replaced)+1, sub)
	sub.For, sub.Lane, sub.Team = replaced.Number, replaced.Lane, replaced.Team
	to.touch(r)
	return nil
}
