package bowling

import (
	"errors"

	"github.com/scorehall/scorehall/events"
)

// Reopen sets announced results aside, so that they can be amended.
type Reopen struct {
	Reason string `json:"reason"`
}

// Decide allows only an organiser or a league's secretary, and yields no event if the competition is open.
func (cmd Reopen) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, keeps := c.keeper(from)
	if !keeps {
		return events.Decision{}, events.Refuse(events.NotAllowed, "Only an organiser can reopen final results.")
	}
	if _, finalised := c.Final(); !finalised {
		return events.Decision{}, nil
	}
	reason, err := checkRemark("A reason", "reason", cmd.Reason)
	if err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: Reopened{Reason: reason}, By: by}, nil
}

// Reopened opens the lanes again. The earlier announcement stays in the log and on the results.
type Reopened Reopen

// Type is the stored name.
func (Reopened) Type() string { return "bowling.reopened" }

func (e Reopened) command() command { return Reopen(e) }

func (e Reopened) apply(c *Competition, r events.Record) error {
	if len(c.Finals) == 0 {
		return errors.New("there are no final results to reopen")
	}
	c.Finals[len(c.Finals)-1].Reopening = &Reopening{At: r.At, By: r.By, Reason: e.Reason}
	c.touchLanes(r)
	return nil
}
