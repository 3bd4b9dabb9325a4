package memory

import "time"

// A clock measures the time for which a board has been played, from the times
// of its records. The delays run on it too, so a pause holds them as well.
type clock struct {
	begun, paused bool
	// banked is the reading at since.
	banked time.Duration
	since  time.Time
}

func (c clock) read(now time.Time) time.Duration {
	if !c.begun || c.paused {
		return c.banked
	}
	return c.banked + now.Sub(c.since)
}

func (c *clock) begin(now time.Time) {
	if !c.begun {
		c.begun, c.since = true, now
	}
}

func (c *clock) setPaused(paused bool, now time.Time) {
	c.banked, c.since, c.paused = c.read(now), now, paused
}
