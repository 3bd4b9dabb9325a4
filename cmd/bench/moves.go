package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

var (
	ballsGoal = goal{
		row: 1, work: "Balls from 64 scorers of five bowlers, sent as the pages send them",
		baseline: "64 writers straight to JetStream", unit: perSecond, atLeast: 0.9,
	}
	answerGoal   = goal{row: 1, work: "The largest answer to a ball that does not end that game, before compression", unit: kilobytes, most: 8}
	lateBallGoal = goal{
		row: 2, work: "A ball in the last game of 500 bowlers' twelve, with the standings open",
		baseline: "in a two-bowler game", unit: milliseconds, most: 2,
	}
)

func (b *bench) balls(ctx context.Context, results *table) error {
	return b.eachRound(ctx, func() error {
		site, err := b.serve(ctx, b.folder())
		if err != nil {
			return err
		}
		balls, record, err := b.crowdOfScorers(ctx, site)
		largest := 0
		if err == nil {
			largest, err = largestAnswer(site)
		}
		if site.stop(&err); err != nil {
			return err
		}
		appends, err := b.bareAppends(ctx, record)
		results.add(ballsGoal, balls, appends)
		results.add(answerGoal, figure{value: float64(largest) / 1000}, figure{})
		return err
	})
}

// crowdOfScorers shares them out among the sites. It also returns the record of one of their balls.
func (b *bench) crowdOfScorers(ctx context.Context, sites ...*process) (rate figure, record []byte, err error) {
	var last *scorer
	steps := make([]step, crowd)
	for lane := range steps {
		last = friendlyScorer(sites[lane%len(sites)], lane+1, perLane)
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

// largestAnswer leaves out the last ball, after which the page is another.
func largestAnswer(site *process) (largest int, err error) {
	lane := friendlyScorer(site, 0, perLane)
	if err = lane.start(); err == nil {
		err = lane.get(lane.game)
	}
	for err == nil && len(lane.balls) > 1 {
		if _, err = lane.bowl(); err == nil {
			var answer []byte
			answer, err = lane.answer.BodyUncompressed()
			largest = max(largest, len(answer))
		}
	}
	return largest, err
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
	return b.eachRound(ctx, func() error {
		return b.lateGame(ctx, results, lateBallGoal, made, c.address(), func(site *process) (lanes []*scorer, _ error) {
			luck := rand.New(rand.NewPCG(2, 2))
			for _, lane := range c.state.Lanes {
				lanes = append(lanes, &scorer{
					browser: browserWith(site, laneCookie(lane.Number)), balls: laneBalls(luck, len(lane.Entries)),
					rolls: fmt.Sprint(c.address(), "/rolls?lane=", lane.Number),
				})
			}
			return lanes, nil
		})
	})
}

// lateGame bowls a game on each of some lanes in a copy of a data folder, turn about with the balls of a two-bowler game.
func (b *bench) lateGame(ctx context.Context, results *table, g goal, data, standings string, scorers func(*process) ([]*scorer, error)) (err error) {
	site, err := b.serveCopy(ctx, data)
	if err != nil {
		return err
	}
	defer site.stop(&err)
	lanes, err := scorers(site)
	if err != nil {
		return err
	}
	open, err := newBrowser(site).watch(ctx, standings+liveChanges)
	if err != nil {
		return err
	}
	defer func() { _ = open.Close() }()
	watching, gone := context.WithCancelCause(ctx)
	go func() {
		for watching.Err() == nil {
			if err := open.next(); err != nil {
				gone(fmt.Errorf("the standings' stream ended: %w", err))
			}
		}
	}()
	var late, small waits
	other := friendlyScorer(site, 0, 2)
	for _, lane := range lanes {
		for len(lane.balls) > 0 {
			var lateTook, smallTook time.Duration
			if lateTook, err = lane.bowl(); err == nil {
				smallTook, err = other.bowl()
			}
			if late, small = append(late, lateTook), append(small, smallTook); err != nil {
				return err
			}
		}
	}
	results.add(g, late.typical(), small.typical())
	return context.Cause(watching)
}
