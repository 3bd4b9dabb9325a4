package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	heavyReaders = 60
	busyLanes    = 12
	// A slow reader takes so many bytes, and then pauses.
	sip      = 16 << 10
	sipPause = 100 * time.Millisecond

	replayPath = "?at=50000"
)

var heavyPaths = []string{"/log.jsonl", "/frames.xlsx", "/frames.csv", "/results.xlsx", "/results.csv", "/print?sheets=1", replayPath, "/audit"}

var (
	readersGoal = goal{
		row: 9, work: "A ball's p99 on 12 lanes, while 60 readers hold each heavy route of the largest competition",
		baseline: "without them", unit: milliseconds, most: 5,
	}
	readersMemoryGoal = goal{row: 9, work: "The growth of memory meanwhile", unit: megabytes, most: 150}
)

// readers bowls on lanes of the competition that is being read, and fails if a ball does.
func (b *bench) readers(ctx context.Context, results *table) error {
	s, c := competitionOf(b.size(mostBowlers), mostGames-1)
	made := b.folder()
	if err := errors.Join(s.store(ctx, made), b.settle(ctx, made)); err != nil {
		return err
	}
	return b.eachRound(ctx, func() (err error) {
		site, err := b.serveCopy(ctx, made)
		if err != nil {
			return err
		}
		defer site.stop(&err)
		lanes := laneSteps(site, c)
		alone, err := load(ctx, b.Spell, lanes)
		if err != nil {
			return err
		}
		before, err := site.memory(resident)
		if err = errors.Join(err, site.resetPeak()); err != nil {
			return err
		}
		var replayed atomic.Bool
		leave := b.crowdOfReaders(ctx, site, c.address(), &replayed)
		// Memory is at its most once a replay has made the game's journal. The last stretch begins after that, and the worst one counts.
		var worst time.Duration
		for last := false; !last && err == nil; {
			var beside figure
			last = replayed.Load()
			beside, err = load(ctx, 5*b.Spell, lanes)
			worst = max(worst, beside.p99)
		}
		most, failure := site.memory(peak)
		if err = errors.Join(err, failure, leave()); err == nil {
			results.add(readersGoal, figure{value: inMilliseconds(worst)}, figure{value: inMilliseconds(alone.p99)})
			results.add(readersMemoryGoal, figure{value: (most - before) / 1e6}, figure{})
		}
		return err
	})
}

// laneSteps enter a ball and take it back, without end, about twenty times a second on each lane.
func laneSteps(site *process, c competition) (steps []step) {
	for _, lane := range c.state.Lanes[:min(busyLanes, len(c.state.Lanes))] {
		scorer, paths := browserWith(site, laneCookie(lane.Number)), [2]string{"/undos", "/rolls"}
		steps = append(steps, func() (time.Duration, error) {
			time.Sleep(rand.N(100 * time.Millisecond))
			paths[0], paths[1] = paths[1], paths[0]
			return timed(func() error { return scorer.post(fmt.Sprint(c.address(), paths[0], "?lane=", lane.Number), "ball=7") })()
		})
	}
	return steps
}

// crowdOfReaders keeps asking for every heavy route until it is told to leave.
func (b *bench) crowdOfReaders(ctx context.Context, site *process, game string, replayed *atomic.Bool) (leave func() error) {
	ctx, cancel := context.WithCancelCause(ctx)
	var reading sync.WaitGroup
	for i := range b.size(heavyReaders) {
		for _, path := range heavyPaths {
			reading.Go(func() {
				for ctx.Err() == nil {
					// A third read nothing, and half take gzip.
					served, err := readSlowly(ctx, site, game+path, i%3 == 2, i%2 == 0)
					if err != nil {
						cancel(err)
					}
					replayed.CompareAndSwap(false, err != nil || served && path == replayPath)
				}
			})
		}
	}
	return func() error {
		failure := context.Cause(ctx)
		cancel(nil)
		reading.Wait()
		return failure
	}
}

// readSlowly fails only on an answer that is neither the content nor a refusal with Retry-After.
func readSlowly(ctx context.Context, site *process, path string, stalls, gzip bool) (served bool, _ error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+site.said+path, nil)
	if err != nil {
		return false, err
	}
	if gzip {
		request.Header.Set("Accept-Encoding", "gzip")
	}
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}
	answer, err := client.Do(request)
	if err != nil {
		return false, err
	}
	defer func() { _ = answer.Body.Close() }()
	switch {
	case answer.StatusCode == http.StatusTooManyRequests && answer.Header.Get("Retry-After") != "":
		return false, nil
	case answer.StatusCode != http.StatusOK:
		return false, fmt.Errorf("%s answered %s", path, answer.Status)
	case stalls:
		<-ctx.Done()
	}
	for more := true; more; time.Sleep(sipPause) {
		taken, _ := io.CopyN(io.Discard, answer.Body, sip)
		more = taken == sip
	}
	return true, nil
}
