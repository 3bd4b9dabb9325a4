package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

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
	Entry, Game int
	// Reopened says that a finished game is owed balls again.
	Reopened bool
	// DropsFill says that the tenth no longer earns a fill ball that it had.
	DropsFill bool
}

// Preview works out a decided correction's effect, and leaves c as it is.
func (c *Competition) Preview(d events.Decision) Preview {
	e, _ := d.Event.(Corrected)
	preview := Preview{Before: c.Standings(), TeamsBefore: c.TeamStandings()}
	// Decide has already found every part that the correction names.
	preview.Revisions, _ = c.revisions(e)

	trial := *c
	trial.Entries = slices.Clone(c.Entries)
	for _, number := range preview.Entries() {
		entry := *c.Entries[number-1]
		entry.Games = slices.Clone(entry.Games)
		trial.Entries[number-1] = &entry
	}
	for _, change := range e.Handicaps {
		trial.Entries[change.Entry-1].Handicap = change.Handicap
	}
	for _, game := range c.revised(e) {
		game.putInto(c.Rules, trial.Entries[game.entry-1])
		before, after := &c.Entries[game.entry-1].Games[game.game-1], &trial.Entries[game.entry-1].Games[game.game-1]
		preview.Games = append(preview.Games, GameEffect{
			Entry: game.entry, Game: game.game,
			Reopened:  before.over && !after.over,
			DropsFill: len(before.Frames.Frame(LastFrame)) == mostBalls && len(after.Frames.Frame(LastFrame)) == 2 && after.over,
		})
	}
	preview.After, preview.TeamsAfter = trial.Standings(), trial.TeamStandings()
	return preview
}
