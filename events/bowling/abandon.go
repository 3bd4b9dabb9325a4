package bowling

import "github.com/scorehall/scorehall/events"

// Abandon ends a game that will not be finished. It then has no winner.
type Abandon struct{}

// Decide yields no event when the game was abandoned already.
func (Abandon) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.Judge(from)
	if c.Official {
		by, err = c.Host(from)
	}
	switch {
	case err != nil || c.Abandoned:
		return events.Decision{}, err
	case c.IsNight():
		return events.Decision{}, errOfALeague
	case !c.Running():
		return events.Decision{}, events.Invalidf("The game is over, so it can't be abandoned.")
	}
	return events.Decision{Event: Abandoned{}, By: by}, nil
}

// Abandoned closes every lane for good.
type Abandoned struct{}

// Type is the stored name.
func (Abandoned) Type() string { return "bowling.abandoned" }

func (Abandoned) command() command { return Abandon{} }

func (Abandoned) apply(c *Competition, r events.Record) error {
	c.Abandoned = true
	c.touchLanes(r)
	return nil
}
