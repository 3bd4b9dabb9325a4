package bowling

import "github.com/scorehall/scorehall/events"

// Reinstate takes back a withdrawal.
type Reinstate struct {
	Entry int `json:"entry"`
}

// Decide yields no event when they have not withdrawn.
func (cmd Reinstate) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	e, by, err := c.judgedEntry(cmd.Entry, from)
	if err != nil || !e.Withdrawn {
		return events.Decision{}, err
	}
	if refusal := c.roster().checkRoom(e.Lane); refusal != nil {
		return events.Decision{}, refusal
	}
	return events.Decision{Event: Reinstated(cmd), By: by}, nil
}

// Reinstated lets an entry bowl on from where they stopped.
type Reinstated Reinstate

// Type is the stored name.
func (Reinstated) Type() string { return "bowling.bowler-reinstated" }

func (e Reinstated) command() command { return Reinstate(e) }

func (e Reinstated) apply(c *Competition, r events.Record) error {
	return c.setWithdrawn(e.Entry, false, r)
}
