package limits

import (
	"runtime"
	"runtime/debug"
	"testing"
	"testing/synctest"
	"time"
)

var garbage []byte

func TestHeavyWorkRestsAndClearsUpOnlyWithAQueueBehindIt(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	for _, c := range []struct {
		name        string
		queue       int
		works, took time.Duration
		collections int64
	}{
		{"alone", 0, 30 * time.Millisecond, 30 * time.Millisecond, 0},
		{"with one waiting", 1, 30 * time.Millisecond, 60 * time.Millisecond, 1},
		{"with three waiting", 3, 30 * time.Millisecond, 90 * time.Millisecond, 1},
		{"long, with a queue", 1, time.Second, time.Second + longestRest, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			garbage = nil
			heavy := &Heavy{turns: make(chan struct{}, 1)}
			var before, after debug.GCStats
			began := time.Now()
			err := heavy.Do(func() error {
				for range c.queue {
					go func() { _ = heavy.Do(func() error { return nil }) }()
				}
				if c.queue > 0 {
					synctest.Wait()
				}
				runtime.GC()
				debug.ReadGCStats(&before)
				garbage = make([]byte, 2*leastGarbage)
				time.Sleep(c.works)
				return nil
			})
			debug.ReadGCStats(&after)
			if took, collections := time.Since(began), after.NumGC-before.NumGC; err != nil || took != c.took || collections != c.collections {
				t.Errorf("%s, it took %s with %d collections, and gave %v", c.name, took, collections, err)
			}
		})
	}
}
