package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Go lets garbage double the heap, which is wasteful with years of games in it, and comes too
// often in a new club's. A site allows it a smaller share, of a heap that counts as this much larger.
const (
	garbagePercent = 20
	ballastSize    = 64 << 20
)

// paceGarbage holds until done is called, unless GOGC asks for another pace.
func paceGarbage() (done func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	debug.SetGCPercent(garbagePercent)
	// It is never written, so it takes no real memory.
	ballast := make([]byte, ballastSize)
	return func() { runtime.KeepAlive(ballast) }
}
