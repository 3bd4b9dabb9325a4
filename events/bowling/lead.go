package bowling

import (
	"time"
)

// A Lead is who has the highest total, and since when. Drawing level does not take it.
type Lead struct {
	// Entry is 0 until someone has scored.
	Entry int
	Since time.Time
}

// Touched is the entries that the newest record may have changed. A ball changes
// only its own bowler, so a competition of hundreds is not searched for every one.
func (c *Competition) Touched() []*Entry {
	if c.rolled != 0 {
		return c.Entries[c.rolled-1 : c.rolled]
	}
	return c.Entries
}

// followLead runs after each record.
func (c *Competition) followLead(now time.Time) {
	leader, best := c.Lead.Entry, 0
	if leader != 0 {
		own, _ := c.Entries[leader-1].pins()
		best = own.Total()
	}
	for _, challenger := range c.Touched() {
		if own, _ := challenger.pins(); own.Total() > best {
			leader, best = challenger.Number, own.Total()
		}
	}
	if leader != c.Lead.Entry {
		c.Lead = Lead{Entry: leader, Since: now}
	}
}
