package e2e

import (
	"context"
	"testing"
	"time"
)

func TestTrialKillsUnderMixedPlay(t *testing.T) {
	t.Parallel()
	s, chance := startSite(t, "--rate-limit", "0"), seeded(1)
	play := beginEvening(t, s)
	kills := rounds(3, 200)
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
