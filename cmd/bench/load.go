package main

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

// crowd is how many work at once under load.
const crowd = 64

// A step is one piece of work. It says how long the part that counts took.
type step func() (time.Duration, error)

// timed is a step that counts from start to end.
func timed(do func() error) step {
	return func() (time.Duration, error) {
		began := time.Now()
		err := do()
		return time.Since(began), err
	}
}

// repeat takes a step again and again for a spell, and at least once.
func repeat(ctx context.Context, spell time.Duration, take step) (all waits, err error) {
	for began := time.Now(); len(all) == 0 || time.Since(began) < spell; {
		took, err := take()
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		all = append(all, took)
	}
	return all, nil
}

// load repeats the steps side by side, and counts how many are done in a second.
func load(ctx context.Context, spell time.Duration, steps []step) (figure, error) {
	each, errs := make([]waits, len(steps)), make([]error, len(steps))
	var running sync.WaitGroup
	began := time.Now()
	for i, take := range steps {
		running.Go(func() { each[i], errs[i] = repeat(ctx, spell, take) })
	}
	running.Wait()
	took := time.Since(began)
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return figure{}, errs[i]
	}
	all := slices.Concat(each...)
	return all.as(float64(len(all)) / took.Seconds()), nil
}

// inTurns takes two steps turn about, so that whatever else the machine does slows both alike.
func inTurns(ctx context.Context, spell time.Duration, work, baseline step) (works, baselines waits, err error) {
	works, err = repeat(ctx, spell, func() (time.Duration, error) {
		took, err := baseline()
		if baselines = append(baselines, took); err != nil {
			return 0, err
		}
		return work()
	})
	return works, baselines, err
}
