package bowling

import "github.com/scorehall/scorehall/events"

// Withdraw takes a bowler out of the turn. Their name and what they bowled stay.
type Withdraw struct {
	Entry int `json:"entry"`
}

// Decide yields no event when they have withdrawn already.
func (cmd Withdraw) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	e, by, err := c.judgedEntry(cmd.Entry, from)
	if err != nil || e.Withdrawn {
		return events.Decision{}, err
	}
	return events.Decision{Event: Withdrawn(cmd), By: by}, nil
}

// Withdrawn ends an entry's bowling.
type Withdrawn Withdraw

// Type is the stored name.
func (Withdrawn) Type() string { return "bowling.bowler-withdrawn" }

func (e Withdrawn) command() command { return Withdraw(e) }

func (e Withdrawn) apply(c *Competition, r events.Record) error {
	return c.setWithdrawn(e.Entry, true, r)
}

func (c *Competition) setWithdrawn(entry int, withdrawn bool, r events.Record) error {
	e, err := c.Entry(entry)
	if err == nil {
		e.Withdrawn = withdrawn
		c.laneOf(e).touch(r)
	}
	return err
}
