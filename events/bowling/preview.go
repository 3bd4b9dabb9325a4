package bowling

import "github.com/scorehall/scorehall/events"

// A Preview is what a correction would do.
type Preview struct {
	Revisions
	Games []GameEffect
	// Before and After are the standings.
	Before, After           []Standing
	TeamsBefore, TeamsAfter []TeamStanding
}

// A GameEffect is what a correction would do to one game.
type GameEffect struct {
	Entry int
	// Reopened says that a finished game is owed balls again.
	Reopened bool
	// DropsFill says that the tenth no longer earns a fill ball that it had.
	DropsFill bool
}

// Preview works out a decided correction's effect, and leaves c as it is.
func (c *Competition) Preview(d events.Decision) Preview {
	e, _ := d.Event.(Corrected)
	preview := Preview{Before: c.Standings(), TeamsBefore: c.TeamStandings()}
	trial := c.Clone()
	// Decide has already found every part that the correction names.
	_ = e.apply(trial, events.Record{N: c.records + 1})
	preview.Revisions = trial.Corrections[len(trial.Corrections)-1].Revisions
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
