package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

var (
	ballsGoal = goal{
		row: 1, work: "Balls from 64 scorers of five bowlers, answered with their fragments",
		baseline: "64 writers straight to JetStream", unit: perSecond, atLeast: 0.7,
	}
	lateBallGoal = goal{
		row: 2, work: "A ball in the last game of 500 bowlers' twelve, with the standings open",
		baseline: "in a two-bowler game", unit: milliseconds, most: 2,
	}
)

func (b *bench) balls(ctx context.Context, results *table) error {
	return b.eachRound(ctx, func() error {
		balls, record, err := b.crowdOfScorers(ctx)
		if err != nil {
			return err
		}
		appends, err := b.bareAppends(ctx, record)
		results.add(ballsGoal, balls, appends)
		return err
	})
}

// crowdOfScorers also returns the record of one of their balls.
func (b *bench) crowdOfScorers(ctx context.Context) (rate figure, record []byte, err error) {
	site, err := b.serve(ctx, b.folder())
	if err != nil {
		return rate, nil, err
	}
	defer site.stop(&err)
	var last *scorer
	steps := make([]step, crowd)
	for lane := range steps {
		last = friendlyScorer(site, lane+1, perLane)
		steps[lane] = last.bowl
	}
	// This spell registers the names, and sees the site's first backup through.
	if _, err := load(ctx, b.Spell/2, steps); err != nil {
		return rate, nil, err
	}
	if rate, err = load(ctx, b.Spell, steps); err != nil {
		return rate, nil, err
	}
	log, err := last.fetch(last.game + "/log.jsonl")
	if err != nil {
		return rate, nil, err
	}
	return rate, bytes.Split(log, []byte("\n"))[1], nil
}

func (b *bench) lateBall(ctx context.Context, results *table) error {
	s, c := competitionOf(b.size(mostBowlers), mostGames-1)
	made := b.folder()
	if err := s.store(ctx, made); err != nil {
		return err
	}
	if err := b.settle(ctx, made); err != nil {
		return err
	}
	return b.eachRound(ctx, func() (err error) {
		site, err := b.serveCopy(ctx, made)
		if err != nil {
			return err
		}
		defer site.stop(&err)
		standings, err := newBrowser(site).watch(ctx, c.address()+"/live")
		if err != nil {
			return err
		}
		defer func() { _ = standings.Close() }()
		watching, gone := context.WithCancelCause(ctx)
		go func() {
			for watching.Err() == nil {
				if err := standings.next(); err != nil {
					gone(fmt.Errorf("the standings' stream ended: %w", err))
				}
			}
		}()
		late, small, err := lastGame(site, c, friendlyScorer(site, 0, 2))
		if err = cmp.Or(err, context.Cause(watching)); err == nil {
			results.add(lateBallGoal, late.typical(), small.typical())
		}
		return err
	})
}

// lastGame bowls the competition's last game on every lane, turn about with another scorer's balls.
func lastGame(site *process, c competition, other *scorer) (late, small waits, err error) {
	luck := rand.New(rand.NewPCG(2, 2))
	for _, lane := range c.state.Lanes {
		s := scorer{
			browser: browserWith(site, laneCookie(lane.Number)), balls: laneBalls(luck, len(lane.Entries)),
			rolls: fmt.Sprint(c.address(), "/rolls?lane=", lane.Number),
		}
		for len(s.balls) > 0 {
			var lateTook, smallTook time.Duration
			if lateTook, err = s.bowl(); err == nil {
				smallTook, err = other.bowl()
			}
			if late, small = append(late, lateTook), append(small, smallTook); err != nil {
				return nil, nil, err
			}
		}
	}
	return late, small, nil
}
