package livepage

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/scorehall/scorehall/views/site"
)

func TestACacheDrawsOnceForACrowdAndForgetsWhatNobodyAsksFor(t *testing.T) {
	var cache cache
	var drawings atomic.Int64
	get := func(key site.Key) int64 {
		r, _ := cache.get(key, func() (*rendered, error) { return &rendered{content: site.Key(drawings.Add(1))}, nil })
		return int64(r.content)
	}
	wanted, unwanted := site.KeyOf("lane", 1), site.KeyOf("desk", 1)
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
