package main

import (
	"context"
	"os"
	"time"
)

const million = 1_000_000

var (
	startGoal       = goal{row: 5, work: "Start-up with 1,000,000 events", baseline: "only reading them", unit: seconds, most: 2.5}
	peakGoal        = goal{row: 5, work: "Its memory at the peak", unit: megabytes, most: 400}
	startGrowthGoal = tenfold("Start-up with 1,000,000 events", seconds)
	peakGrowthGoal  = tenfold("Its memory at the peak", megabytes)
)

// tenfold is the goal of work that may grow only with its size.
func tenfold(work string, in unit) goal {
	return goal{row: 6, work: work, baseline: "a tenth", unit: in, most: 12}
}

func (b *bench) startUp(ctx context.Context, results *table) error {
	whole, err := b.history(ctx, b.size(million))
	if err != nil {
		return err
	}
	tenth, err := b.history(ctx, b.size(million/10))
	if err != nil {
		return err
	}
	copied := b.folder()
	if err := os.CopyFS(copied, os.DirFS(whole.dir)); err != nil {
		return err
	}
	return b.eachRound(ctx, func() (err error) {
		took, held, err := b.start(ctx, whole.dir)
		if err != nil {
			return err
		}
		tenthTook, tenthHeld, err := b.start(ctx, tenth.dir)
		if err != nil {
			return err
		}
		reader, err := b.bare(ctx, "read", copied)
		if err != nil {
			return err
		}
		defer reader.stop(&err)
		results.add(startGoal, took, figure{value: reader.ready.Seconds()})
		results.add(peakGoal, held, figure{})
		results.add(startGrowthGoal, took, tenthTook)
		results.add(peakGrowthGoal, held, tenthHeld)
		return nil
	})
}

// start measures a site from its launch until /readyz says that it is ready.
func (b *bench) start(ctx context.Context, data string) (took, held figure, err error) {
	began := time.Now()
	site, err := b.serve(ctx, data)
	if err != nil {
		return took, held, err
	}
	defer site.stop(&err)
	if err := newBrowser(site).get("/readyz"); err != nil {
		return took, held, err
	}
	took.value = time.Since(began).Seconds()
	bytes, err := site.memory(peak)
	return took, figure{value: bytes / 1e6}, err
}
