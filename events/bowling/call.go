package bowling

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Call is a lane asking for a judge.
type Call struct {
	CallJudge
	// N is the record that made it.
	N  int
	At time.Time
	// Closed is the record of the answer or correction that closed it, or 0.
	Closed   int
	ClosedBy events.Actor
	// Answer is the judge's answer, or their correction's reason.
	Answer    string
	Corrected bool
}

// OpenCalls lists the calls that wait for a judge, the oldest first.
func (c *Competition) OpenCalls() []*Call {
	return slices.DeleteFunc(slices.Clone(c.Calls), func(call *Call) bool { return call.Closed != 0 })
}

// Call is the call that record n made.
func (c *Competition) Call(n int) (*Call, error) {
	i := slices.IndexFunc(c.Calls, func(call *Call) bool { return call.N == n })
	if i < 0 {
		return nil, events.Invalidf("Record %d is not a call for a judge.", n)
	}
	return c.Calls[i], nil
}

// CallJudge flags a frame for a judge, with a note.
type CallJudge struct {
	Spot
	Note string `json:"note"`
}

// Decide yields no event while the same call is open.
func (cmd CallJudge) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	_, by, err := c.openLane(cmd.Entry, 0, from)
	if err != nil {
		return events.Decision{}, err
	}
	if _, err := c.frameAt(cmd.Spot); err != nil {
		return events.Decision{}, err
	}
	if cmd.Note, err = checkRemark("A note", "note", cmd.Note); err != nil {
		return events.Decision{}, err
	}
	if slices.ContainsFunc(c.OpenCalls(), func(call *Call) bool { return call.CallJudge == cmd }) {
		return events.Decision{}, nil
	}
	return events.Decision{Event: JudgeCalled(cmd), By: by}, nil
}

// JudgeCalled opens a call. The lane bowls on meanwhile.
type JudgeCalled CallJudge

// Type is the stored name.
func (JudgeCalled) Type() string { return "bowling.judge-called" }

func (e JudgeCalled) command() command { return CallJudge(e) }

func (e JudgeCalled) apply(c *Competition, r events.Record) error {
	_, err := c.frameAt(e.Spot)
	if err == nil {
		c.Calls = append(c.Calls, &Call{CallJudge: CallJudge(e), N: r.N, At: r.At})
	}
	return err
}
