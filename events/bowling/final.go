package bowling

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Final is one announcement of the results.
type Final struct {
	Finalised
	N int
	// Fingerprint is that of the record which announced them.
	Fingerprint string
	// Reopening is set once an organiser has set these results aside.
	Reopening *Reopening
	// Divisions are as they stood then.
	Divisions []DivisionStanding

	ranking ranking
}

// A Reopening is why announced results were set aside.
type Reopening struct {
	At     time.Time
	By     events.Actor
	Reason string
}

// Final is the announcement that stands, if there is one.
func (c *Competition) Final() (Final, bool) {
	if n := len(c.Finals); n > 0 && c.Finals[n-1].Reopening == nil {
		return c.Finals[n-1], true
	}
	return Final{}, false
}

// Announced is the standings that an announcement gave.
func (c *Competition) Announced(final Final) []Standing {
	standings := make([]Standing, len(final.Places))
	for i, placing := range final.Places {
		standings[i] = Standing{Entry: c.Entries[placing.Entry-1], Rank: placing.Rank}
	}
	return standings
}
