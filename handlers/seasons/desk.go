// Package seasons runs a league. It has each piece of work that needs both the league and
// its nights, and so takes more than one record. Every record leaves a valid state, and
// asking again finishes whatever was cut off. It knows nothing of HTTP, so the command line uses it too.
package seasons

import (
	"context"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/projections/season"
)

type (
	liveNight    = *projections.Live[*bowling.Competition]
	nightCommand = events.Command[*bowling.Competition]
	leagueNow    = projections.Snapshot[*league.League]
)

// Trying is the caller as whom a command is tried out on a copy. Rights are checked when it is carried out.
var Trying = events.Caller{Organiser: true}

// A Desk is one caller's dealings with one league. The rules decide what they may do.
type Desk struct {
	Service *commands.Service
	League  *projections.Live[*league.League]
	From    events.Caller
}

func (d Desk) now() leagueNow { return projections.Copy(d.League) }

func (d Desk) season() *season.Season { return d.Service.Hall.Leagues.Season(d.now()) }

// Night is a week's competition, or a refusal if the week is not open.
func (d Desk) Night(week int) (*projections.Live[*bowling.Competition], error) {
	night, open := d.Service.Hall.Leagues.Night(d.now(), week)
	if !open {
		return nil, events.Invalidf("Week %d has not been opened yet. The secretary opens it on the week's page.", week)
	}
	return night, nil
}

func (d Desk) run(ctx context.Context, command events.Command[*league.League]) error {
	_, err := commands.Run(ctx, d.Service, d.League, command, d.From)
	return err
}

// pass is the secretary's right as a night takes it. An organiser needs none.
func (d Desk) pass() (pass *bowling.UsePass, err error) {
	l := d.now().State
	by, err := l.Keeper(d.From)
	if err == nil && by.Role == events.Secretary {
		pass = &bowling.UsePass{Pass: by.Grant, Right: bowling.Right{Role: events.Judge, Judge: l.Grants[by.Grant-1].Secretary}}
	}
	return pass, err
}

// Enter gives whoever runs the league their right in a night, if they have yet to use it there.
func (d Desk) Enter(ctx context.Context, night *projections.Live[*bowling.Competition]) error {
	pass, err := d.pass()
	if pass == nil {
		return err
	}
	return d.use(ctx, night, *pass)
}

// use looks at the league again afterwards, since the right may have been withdrawn there meanwhile.
func (d Desk) use(ctx context.Context, night liveNight, pass bowling.UsePass) error {
	if _, err := commands.Run(ctx, d.Service, night, pass, d.From); err != nil || !d.now().State.Grants[pass.Pass-1].Revoked {
		return err
	}
	_, err := commands.Run(ctx, d.Service, night, bowling.WithdrawPass{Pass: pass.Pass}, events.Caller{Organiser: true})
	if err == nil {
		err = events.Refuse(events.NotAllowed, "This link was withdrawn. Ask for a new one.")
	}
	return err
}

// inNight carries a command out in a night, as whoever runs the league.
func (d Desk) inNight(ctx context.Context, night liveNight, command nightCommand) error {
	if _, err := d.pass(); err != nil {
		return err
	}
	if decision, err := commands.Try(d.Service, night, command, Trying); err != nil || decision.Event == nil {
		return err
	}
	if err := d.Enter(ctx, night); err != nil {
		return err
	}
	_, err := commands.Run(ctx, d.Service, night, command, d.From)
	return err
}

// CardFor is a card of the browser's that can keep score for a team in a week: the team's own, or an opponent's.
func CardFor(l *league.League, browser events.Browser, week, team int) (card league.Grant, holds bool) {
	for _, g := range l.Cards(browser) {
		meets := slices.ContainsFunc(l.Matches(week), func(m league.Match) bool { return m.Has(team) && m.Has(g.Team) })
		if g.Team == team || meets && !holds {
			card, holds = g, true
		}
	}
	return card, holds
}

// KeepScore gives the caller the right to a team's lane in a week, by a card or by running the league. It returns the night and the lane.
func (d Desk) KeepScore(ctx context.Context, week, team int) (events.Subject, int, error) {
	night, err := d.Night(week)
	if err != nil {
		return "", 0, err
	}
	c := projections.Copy(night).State
	lane, bowls := c.LaneOf(team)
	if !bowls {
		return "", 0, events.Invalidf("That team has no lane in week %d.", week)
	}
	_, lacks := c.Scorer(lane, d.From)
	card, holds := CardFor(d.now().State, d.From.Browser, week, team)
	switch _, notKeeper := d.pass(); {
	case notKeeper == nil:
		err = d.Enter(ctx, night)
	case lacks == nil:
	case holds:
		err = d.use(ctx, night, bowling.UsePass{Pass: card.ID, Right: bowling.Right{Role: events.Scorer, Lane: lane.Number}})
	default:
		err = events.Refuse(events.NotAllowed, "This browser can only watch this match. Scan either team's card to keep score.")
	}
	return night.Subject(), lane.Number, err
}

// Revoke withdraws a card or a secretary's link, in the league and in every night.
func (d Desk) Revoke(ctx context.Context, grant events.GrantID) error {
	revoke := league.Revoke{Grant: grant}
	if _, err := commands.Try(d.Service, d.League, revoke, d.From); err != nil {
		return err
	}
	inNights := func() error {
		for _, n := range d.season().Nights() {
			night, err := d.Night(n.Week)
			if err == nil {
				err = d.inNight(ctx, night, bowling.WithdrawPass{Pass: grant})
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	// The league comes after the nights, so that a withdrawal which is cut off is still offered.
	if err := inNights(); err != nil {
		return err
	}
	if err := d.run(ctx, revoke); err != nil {
		return err
	}
	// Someone may have used it in between.
	return inNights()
}
