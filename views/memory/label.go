package memory

import "time"

// Stopwatch writes a time in full, as 0:09.812, for pages outside the game.
func Stopwatch(t time.Duration) string { return stopwatch(t, 3) }
