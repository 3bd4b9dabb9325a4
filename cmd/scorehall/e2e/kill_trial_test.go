package e2e

import (
	"context"
	"strings"
	"testing"
	"time"
)

func TestTrialKillsUnderMixedPlay(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--rate-limit", "0")
	killUnder(t, beginEvening(t, s.firstOrganiser(), s), rounds(3, 200))
}

func TestTrialKillsUnderARush(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--rate-limit", "0")
	killUnder(t, beginRush(t, s), rounds(1, 200))
	batched := 0
	for _, content := range imageOf(t, s.data) {
		batched += strings.Count(content, "Nats-Batch-Id")
	}
	// How many depends on the disk: one that is never busy needs no batch.
	t.Logf("%d records were stored in batches", batched)
}

func killUnder(t *testing.T, play *evening, kills int) {
	t.Helper()
	s, chance := play.sites[0], seeded(1)
	for kill := range kills {
		play.goOn(1)
		time.Sleep(time.Duration(chance.IntN(80_000)) * time.Microsecond)
		s.kill()
		wantNotIn(t, s.output.String(), "ERROR", "WARN")
		if kill%4 == 0 {
			// The recovery is killed too.
			early := scorehall(context.Background(), t, "--addr", "127.0.0.1:0", "--data", s.data)
			must(t, early.Start())
			time.Sleep(time.Duration(chance.IntN(150)) * time.Millisecond)
			must(t, early.Process.Kill())
			wantIn(t, early.Wait().Error(), "killed")
		}
		s.start()
	}
	play.goOn(1)
	play.end()
	play.wantEveryMoveOnce()
	run(t, "", "check", "--data", s.data).wantSuccess(t, "All is whole")
	t.Logf("%d kills under play", kills)
}
