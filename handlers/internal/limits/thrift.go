package limits

import (
	"runtime"
	"runtime/metrics"
)

// Heavy work with a queue behind it leaves garbage without end. Between its pieces,
// that is collected once there is this much, and an eighth of what is in use.
const leastGarbage = 16 << 20

// collectNow collects garbage if there is enough of it.
func collectNow() {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	if live, all := heap[0].Value.Uint64(), heap[1].Value.Uint64(); all > live+max(leastGarbage, live/8) {
		runtime.GC()
	}
}
