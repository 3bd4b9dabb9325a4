package club

import "github.com/scorehall/scorehall/events"

const maxNoticeLength = 300

// A Description is what the club calls itself, and what it tells visitors to its home page. Either may be empty.
type Description struct {
	Name   string `json:"name,omitempty"`
	Notice string `json:"notice,omitempty"`
}

// Description is the one in force.
func (c *Club) Description() Description { return c.description }

// Describe replaces the club's description.
type Describe Description

// Decide yields no event if nothing would change.
func (cmd Describe) Decide(c *Club, from events.Caller) (events.Decision, error) {
	if !c.trusts(from) {
		return events.Decision{}, notOrganiser(from)
	}
	cmd.Name, cmd.Notice = events.Tidy(cmd.Name), events.Tidy(cmd.Notice)
	if refusal := events.CheckText("The club's name", cmd.Name, MaxNameLength); cmd.Name != "" && refusal != nil {
		return events.Decision{}, refusal.In("name")
	}
	if refusal := events.CheckText("The notice", cmd.Notice, maxNoticeLength); cmd.Notice != "" && refusal != nil {
		return events.Decision{}, refusal.In("notice")
	}
	if Description(cmd) == c.description {
		return events.Decision{}, nil
	}
	return events.Decision{Event: described(cmd), By: from.As(events.Organiser)}, nil
}

type described Description

func (described) Type() string { return "club.described" }

func (e described) apply(c *Club, _ events.Record) error {
	c.description = Description(e)
	c.revision++
	return nil
}
