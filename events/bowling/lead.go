package bowling

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Lead is who has the highest total, and since when. Drawing level does not take it.
type Lead struct {
	// Entry is 0 until someone has scored.
	Entry int
	Since time.Time
}

// followLead runs after each record. A ball can only raise its own bowler, so
// a competition of hundreds is not searched for every one.
func (c *Competition) followLead(e event, r events.Record) {
	challengers := c.Entries
	if ball, rolled := e.(BallRolled); rolled {
		challengers = c.Entries[ball.Entry-1 : ball.Entry]
	}
	leader, best := c.Lead.Entry, 0
	if leader != 0 {
		own, _ := c.Entries[leader-1].pins()
		best = own.Total()
	}
	for _, challenger := range challengers {
		if own, _ := challenger.pins(); own.Total() > best {
			leader, best = challenger.Number, own.Total()
		}
	}
	if leader != c.Lead.Entry {
		c.Lead = Lead{Entry: leader, Since: r.At}
	}
}
