package main

import (
	"bytes"
	"context"
	"time"
)

const audience = 5000

var (
	reachGoal = goal{
		row: 4, work: "From a ball to the last of 5,000 spectators",
		baseline: "the same bytes to 5,000 bare streams", unit: milliseconds, most: 1.5,
	}
	seatGoal = goal{row: 4, work: "Memory for each spectator", unit: kilobytes, most: 50}
)

func (b *bench) spectators(ctx context.Context, results *table) error {
	return b.eachRound(ctx, func() error {
		site, err := b.serve(ctx, b.folder())
		if err != nil {
			return err
		}
		reach, each, messages, err := b.watchLane(ctx, site, site)
		if site.stop(&err); err != nil {
			return err
		}
		bareReach, err := b.watchBare(ctx, messages)
		if err == nil {
			results.add(reachGoal, reach.typical(), bareReach.typical())
			results.add(seatGoal, figure{value: each / 1000}, figure{})
		}
		return err
	})
}

// watchLane has an audience watch the second half of a game. It returns the memory that each took, and what they were sent.
func (b *bench) watchLane(ctx context.Context, scoredAt, site *process) (reach waits, each float64, messages [][]byte, err error) {
	lane := friendlyScorer(scoredAt, 1, perLane)
	if err := lane.bowlHalf(); err != nil {
		return nil, 0, nil, err
	}
	empty, err := site.memory(resident)
	if err != nil {
		return nil, 0, nil, err
	}
	var watching gallery
	defer watching.leave()
	if err := watching.seat(ctx, site, lane.game+liveChanges, b.size(audience)); err != nil {
		return nil, 0, nil, err
	}
	for len(lane.balls) > 0 {
		took, err := watching.reach(lane.bowl)
		if err != nil {
			return nil, 0, nil, err
		}
		reach, messages = append(reach, took), append(messages, bytes.Clone(watching.streams[0].message))
	}
	full, err := site.memory(resident)
	return reach, (full - empty) / float64(len(watching.streams)), messages, err
}

func (b *bench) watchBare(ctx context.Context, messages [][]byte) (reach waits, err error) {
	bare, err := b.bare(ctx, "fiber")
	if err != nil {
		return nil, err
	}
	defer bare.stop(&err)
	sender := newBrowser(bare)
	if err := sender.post("/", string(messages[0])); err != nil {
		return nil, err
	}
	var watching gallery
	defer watching.leave()
	if err := watching.seat(ctx, bare, "/live", b.size(audience)); err != nil {
		return nil, err
	}
	for _, message := range messages {
		took, err := watching.reach(timed(func() error { return sender.post("/", string(message)) }))
		if err != nil {
			return nil, err
		}
		reach = append(reach, took)
	}
	return reach, nil
}

// A gallery is many browsers on one stream.
type gallery struct{ streams []*stream }

func (g *gallery) seat(ctx context.Context, site *process, path string, count int) error {
	for range count {
		s, err := newBrowser(site).watch(ctx, path)
		if err != nil {
			return err
		}
		g.streams = append(g.streams, s)
	}
	return nil
}

// reach is the time from the start of a step until every stream has had a message.
// They are read in turn, which costs the cores less than a goroutine for each.
func (g *gallery) reach(take step) (time.Duration, error) {
	began := time.Now()
	_, err := take()
	for _, s := range g.streams {
		if err == nil {
			err = s.next()
		}
	}
	return time.Since(began), err
}

func (g *gallery) leave() {
	for _, s := range g.streams {
		_ = s.Close()
	}
}
