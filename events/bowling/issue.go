package bowling

import (
	"fmt"

	"github.com/scorehall/scorehall/events"
)

// Issue makes a right that a link can then carry.
type Issue struct {
	Right
}

// Decide yields no event while an unclaimed grant of the same right exists,
// so asking twice shows one link.
func (cmd Issue) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.Host(from)
	if err != nil {
		return events.Decision{}, err
	}
	forLane := c.Official && cmd.Right == Right{Role: events.Scorer, Lane: cmd.Lane} && cmd.Lane >= 1 && cmd.Lane <= len(c.Lanes)
	switch {
	case forLane:
	case cmd.Role != events.Judge || cmd.Lane != 0:
		return events.Decision{}, events.Invalidf("A link is for a judge, or for one lane of a competition.")
	case c.Official && cmd.Judge.Player == "":
		return events.Decision{}, events.Invalidf("Give the judge's name. It is shown with their corrections.").In("player")
	}
	if _, open := c.OpenGrant(cmd.Right); open {
		return events.Decision{}, nil
	}
	return events.Decision{Event: RightIssued{Grant: events.GrantID(len(c.Grants) + 1), Right: cmd.Right}, By: by}, nil
}

// RightIssued makes a grant. Its link is signed, so the log does not give it away.
type RightIssued struct {
	Grant events.GrantID `json:"grant"`
	Right
}

// Type is the stored name.
func (RightIssued) Type() string { return "bowling.right-issued" }

func (e RightIssued) command() command { return Issue{Right: e.Right} }

func (e RightIssued) apply(c *Competition, _ events.Record) error {
	if int(e.Grant) != len(c.Grants)+1 {
		return fmt.Errorf("grant %d is out of order", e.Grant)
	}
	if e.Role == events.Scorer && (e.Lane < 1 || e.Lane > len(c.Lanes)) {
		return fmt.Errorf("there is no lane %d", e.Lane)
	}
	c.grant(e.Right)
	if e.Judge.Player != "" {
		c.people = append(c.people, e.Judge)
	}
	return nil
}
