package bowling

import (
	"github.com/scorehall/scorehall/events"
)

// Answer closes a call without changing the sheet.
type Answer struct {
	Call int    `json:"call_record"`
	Text string `json:"answer"`
}

// Decide refuses a call that another answer or a correction has closed.
func (cmd Answer) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	call, err := c.Call(cmd.Call)
	if err != nil {
		return events.Decision{}, err
	}
	switch cmd.Text, err = checkRemark("An answer", "answer", cmd.Text); {
	case err != nil:
		return events.Decision{}, err
	case call.Closed != 0 && call.Answer == cmd.Text:
		return events.Decision{}, nil
	case call.Closed != 0:
		return events.Decision{}, events.Refuse(events.Stale, "This call has been closed already: %s", call.Answer)
	}
	return events.Decision{Event: CallAnswered(cmd), By: by}, nil
}

// CallAnswered closes a call.
type CallAnswered Answer

// Type is the stored name.
func (CallAnswered) Type() string { return "bowling.call-answered" }

func (e CallAnswered) command() command { return Answer(e) }

func (e CallAnswered) apply(c *Competition, r events.Record) error {
	call, err := c.Call(e.Call)
	if err == nil {
		call.Closed, call.ClosedBy, call.Answer = r.N, r.By, e.Text
	}
	return err
}
