package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/scorehall/scorehall/events/store"
)

const million = 1_000_000

var (
	startGoal       = startUpGoal("Start-up with 1,000,000 events, after a normal stop", 0.5)
	killedGoal      = startUpGoal("The same after a kill, with an evening's records since the snapshot", 0.5)
	peakGoal        = goal{row: 5, work: "Its memory at the peak", unit: megabytes, most: 150}
	killedPeakGoal  = goal{row: 5, work: "Its memory at the peak, after the kill", unit: megabytes, most: 150}
	rebuildGoal     = startUpGoal("The same with no snapshot", 2.5)
	rebuildPeakGoal = goal{row: 5, work: "Its memory at the peak", unit: megabytes, most: 400}
	backupPeakGoal  = goal{row: 5, work: "Memory during the daily backup of that log", unit: megabytes, most: 200}
	startGrowthGoal = tenfold("Start-up with 1,000,000 events and no snapshot", seconds)
	peakGrowthGoal  = tenfold("Its memory at the peak", megabytes)
)

func startUpGoal(work string, most float64) goal {
	return goal{row: 5, work: work, baseline: "only reading them", unit: seconds, most: most}
}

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
	// The baseline has a copy of its own, and so do the starts that change the data.
	bare, played := b.folder(), b.folder()
	if err := errors.Join(os.CopyFS(bare, os.DirFS(whole.dir)), os.CopyFS(played, os.DirFS(whole.dir))); err != nil {
		return err
	}
	return b.eachRound(ctx, func() (err error) {
		// measure does nothing once a start has failed.
		measure := func(data string, prepare func(context.Context, string) error) (took, held figure) {
			if err == nil && prepare != nil {
				err = prepare(ctx, data)
			}
			if err == nil {
				took, held, err = b.start(ctx, data)
			}
			return took, held
		}
		stopped, stoppedHeld := measure(whole.dir, nil)
		killed, killedHeld := measure(played, b.playAndKill)
		_, backupHeld := measure(played, without(store.BackupsDir))
		rebuilt, rebuiltHeld := measure(whole.dir, without(store.SnapshotDir))
		tenthRebuilt, tenthHeld := measure(tenth.dir, without(store.SnapshotDir))
		if err != nil {
			return err
		}
		reader, err := b.bare(ctx, "read", bare)
		if err != nil {
			return err
		}
		defer reader.stop(&err)
		read := figure{value: reader.ready.Seconds()}
		results.add(startGoal, stopped, read)
		results.add(peakGoal, stoppedHeld, figure{})
		results.add(killedGoal, killed, read)
		results.add(killedPeakGoal, killedHeld, figure{})
		results.add(rebuildGoal, rebuilt, read)
		results.add(rebuildPeakGoal, rebuiltHeld, figure{})
		results.add(backupPeakGoal, backupHeld, figure{})
		results.add(startGrowthGoal, rebuilt, tenthRebuilt)
		results.add(peakGrowthGoal, rebuiltHeld, tenthHeld)
		return nil
	})
}

func without(dir string) func(context.Context, string) error {
	return func(_ context.Context, data string) error { return os.RemoveAll(filepath.Join(data, dir)) }
}

// playAndKill bowls an evening's balls, far sooner than a snapshot falls due, and then kills the site.
func (b *bench) playAndKill(ctx context.Context, data string) error {
	site, err := b.serve(ctx, data)
	if err != nil {
		return err
	}
	lane := friendlyScorer(site, 1, perLane)
	for balls := b.size(perEvening); balls > 0 && err == nil; balls-- {
		_, err = lane.bowl()
	}
	err = errors.Join(err, site.command.Process.Kill())
	_ = site.command.Wait() // It reports the kill.
	return err
}

// start times a site from its launch until /readyz says that it is ready. Its memory is taken once it has a backup.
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
	if err := awaitBackup(ctx, data); err != nil {
		return took, held, err
	}
	bytes, err := site.memory(peak)
	return took, figure{value: bytes / 1e6}, err
}
