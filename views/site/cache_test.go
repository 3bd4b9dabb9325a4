package site

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestACacheDrawsOnceForACrowdAndForgetsWhatNobodyAsksFor(t *testing.T) {
	var cache Cache[int64]
	var drawings atomic.Int64
	get := func(key Key) int64 {
		n, _ := cache.Get(key, func() (int64, error) { return drawings.Add(1), nil })
		return n
	}
	wanted, unwanted := KeyOf("line", 1), KeyOf("frame", 1)
	var crowd sync.WaitGroup
	for range 50 {
		crowd.Go(func() { get(wanted) })
	}
	crowd.Wait()
	get(unwanted)
	for range 2 {
		cache.began = cache.began.Add(-2 * generation)
		get(wanted)
	}
	if first, again := get(wanted), get(unwanted); first != 1 || again != 3 {
		t.Errorf("got drawings %d and %d, want 1 and 3", first, again)
	}
}
