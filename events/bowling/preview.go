package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Preview is what a correction would do.
type Preview struct {
	Frames []Revision
	Games  []GameEffect
	// Before and After are the standings.
	Before, After []Standing
}

// A GameEffect is what a correction would do to one game.
type GameEffect struct {
	Entry, Game   int
	Before, After Score
	// Reopened says that a finished game is owed balls again.
	Reopened bool
	// DropsFill says that the tenth no longer earns a fill ball that it had.
	DropsFill bool
}

// Preview works out a decided correction's effect, and leaves c as it is.
func (c *Competition) Preview(d events.Decision) Preview {
	e, _ := d.Event.(Corrected)
	preview := Preview{Before: c.Standings()}
	for _, change := range e.Frames {
		before := c.Entries[change.Entry-1].Games[change.Game-1].Frames.Frame(change.Frame)
		preview.Frames = append(preview.Frames, Revision{Spot: change.Spot, Before: before, After: change.Balls})
	}

	trial := *c
	trial.Entries = slices.Clone(c.Entries)
	for _, game := range c.revised(e.Frames) {
		entry := *trial.Entries[game.entry-1]
		entry.Games = slices.Clone(entry.Games)
		trial.Entries[game.entry-1] = &entry

		before, after := entry.Games[game.game-1], &entry.Games[game.game-1]
		after.set(c.Rules, game.frames)
		preview.Games = append(preview.Games, GameEffect{
			Entry: game.entry, Game: game.game,
			Before: c.Rules.Score(before.Frames), After: c.Rules.Score(after.Frames),
			Reopened:  before.over && !after.over,
			DropsFill: len(before.Frames.Frame(LastFrame)) == 3 && len(after.Frames.Frame(LastFrame)) == 2 && after.over,
		})
	}
	preview.After = trial.Standings()
	return preview
}
