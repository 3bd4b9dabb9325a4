package bowling

import "github.com/scorehall/scorehall/events"

// A Preview is what a correction or an amendment would do.
type Preview struct {
	Revisions
	Games []GameEffect
	// Before and After are the standings.
	Before, After           []Standing
	TeamsBefore, TeamsAfter []TeamStanding
	// Result is the whole competition afterwards.
	Result *Competition
}

// A GameEffect is what a correction would do to one game.
type GameEffect struct {
	Entry int
	// Reopened says that a finished game is owed balls again.
	Reopened bool
	// DropsFill says that the tenth no longer earns a fill ball that it had.
	DropsFill bool
}

// Preview works out the effect of a change that is decided, and leaves c as it is.
func (c *Competition) Preview(d events.Decision) Preview {
	trial := c.Clone()
	preview := Preview{Before: c.Standings(), TeamsBefore: c.TeamStandings(), Result: trial}
	if decided, is := d.Event.(change); is {
		// Decide has already found every part that it names.
		_ = decided.apply(trial, events.Record{N: c.records + 1})
	}
	if len(trial.Corrections) > len(c.Corrections) {
		preview.Revisions = trial.Corrections[len(c.Corrections)].Revisions
	}
	if final, amends := d.Event.(FinalAmended); amends {
		d.Event = final.Change()
	}
	e, _ := d.Event.(Corrected)
	for _, game := range c.revised(e) {
		before, after := c.gameAt(game.entry, game.game), trial.gameAt(game.entry, game.game)
		preview.Games = append(preview.Games, GameEffect{
			Entry:     game.entry,
			Reopened:  before.over && !after.over,
			DropsFill: len(before.Frames.Frame(LastFrame)) == mostBalls && len(after.Frames.Frame(LastFrame)) == 2 && after.over,
		})
	}
	preview.After, preview.TeamsAfter = trial.Standings(), trial.TeamStandings()
	return preview
}
