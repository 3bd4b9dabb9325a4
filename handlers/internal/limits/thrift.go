package limits

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// Go lets garbage double the heap, which heavy work with a queue behind it would keep doing.
const (
	// Between pieces of that work, garbage is collected once there is this much, and an eighth of what is in use.
	leastGarbage = 16 << 20
	// Within a piece, collecting would take the core that games have, so more is allowed.
	thriftyPercent = 45
)

// collectNow collects garbage if there is enough of it.
func collectNow() {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	if live, all := heap[0].Value.Uint64(), heap[1].Value.Uint64(); all > live+max(leastGarbage, live/8) {
		runtime.GC()
	}
}

// thrift is of the whole process, as the collector is.
var thrift struct {
	sync.Mutex
	askers, usualPercent int
}

// collectEarly has garbage collected sooner, until all who asked for that are done.
func collectEarly() (done func()) {
	thrift.Lock()
	defer thrift.Unlock()
	if thrift.askers++; thrift.askers == 1 {
		thrift.usualPercent = debug.SetGCPercent(thriftyPercent)
	}
	return func() {
		thrift.Lock()
		defer thrift.Unlock()
		if thrift.askers--; thrift.askers == 0 {
			debug.SetGCPercent(thrift.usualPercent)
		}
	}
}
