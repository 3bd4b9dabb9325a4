package seasons

import (
	"context"
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections/season"
)

// Issue announces a week's sheet, and returns its number. First it makes final each night
// so far whose matches are all in, and draws next week's matches if that is a position round.
func (d Desk) Issue(ctx context.Context, week int, notice string) (int, error) {
	if _, err := d.pass(); err != nil {
		return 0, err
	}
	if _, err := d.Night(week); err != nil {
		return 0, err
	}
	if _, err := commands.Try(d.Service, d.League, d.season().Sheet(week, notice), d.From); err != nil {
		return 0, err
	}
	for earlier := 1; earlier <= week; earlier++ {
		if err := d.close(ctx, earlier); err != nil {
			return 0, err
		}
	}
	if err := d.draw(ctx, week+1); err != nil {
		return 0, err
	}
	l := d.now()
	if _, err := commands.Move(ctx, d.Service, d.League, d.Service.Hall.Leagues.Season(l).Sheet(week, notice), d.From, l.Chain.N); err != nil {
		return 0, err
	}
	sheet, _ := d.now().State.LatestSheet(week)
	return sheet.Number, nil
}

// close makes a night final, unless it is not open or is owed a match.
func (d Desk) close(ctx context.Context, week int) error {
	s := d.season()
	if n := s.Night(week); n == nil || n.Final || slices.ContainsFunc(s.Matches(week), func(m *season.Match) bool { return !m.Complete }) {
		return nil
	}
	night, err := d.Night(week)
	if err != nil {
		return err
	}
	if err := d.inNight(ctx, night, bowling.Finalise{Anyway: true}); err != nil && !d.season().Night(week).Final {
		return err
	}
	return nil
}
