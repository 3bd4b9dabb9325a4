package seasons

import (
	"context"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
)

// An Effect is a season before and after a change to one of its nights.
type Effect struct {
	Week          int
	Before, After *season.Season
}

// EffectOf works out what a decision in a night would do to its season.
func (d Desk) EffectOf(night projections.Snapshot[*bowling.Competition], decision events.Decision) Effect {
	e := Effect{Week: night.State.Night.Week, Before: d.season()}
	e.After = e.Before.With(season.NightOf(night.State.Preview(decision).Result, night.Subject, night.Chain, nil))
	return e
}

// Check refuses an effect that would put a bowler in two places at once, or the league past its limit.
func (e Effect) Check(names func(events.PlayerID) string) error {
	before := e.Before.Checklist(e.Week)
	for _, q := range e.After.Checklist(e.Week) {
		if q.Oddity == season.Twice && !slices.Contains(before, q) {
			return events.Invalidf("%s bowls that game for another team on the same date. If one of the matches is on another day, the secretary records that first.", names(q.Player))
		}
	}
	if len(e.After.Bowlers()) > len(e.Before.Bowlers()) {
		return league.CheckSize(0, 0, len(e.After.Bowlers()))
	}
	return nil
}

// KeepHandicaps fixes the averages of other nights that the effect would move. It comes before the change, so that no page shows them moved.
func (d Desk) KeepHandicaps(ctx context.Context, e Effect) error {
	kept := season.KeptAverages(e.Before, e.After, e.Week)
	if len(kept) == 0 {
		return nil
	}
	return d.run(ctx, league.Amend{Change: league.AveragesSet{Averages: kept, Why: league.Why{Reason: "Kept as they were bowled, when an earlier score was corrected"}}})
}
