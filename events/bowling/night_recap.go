package bowling

import "github.com/scorehall/scorehall/events"

// EnterRecap gives some of a night's sides their line-ups and totals, as a paper recap or a file has them.
// A side without line-ups only gets its name and its lane's label, and one that the night lacks is added.
type EnterRecap struct {
	Sides []Side `json:"sides,omitempty"`
	// Date is the night's, if it has moved.
	Date   string `json:"date,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// Decide keeps what is news, and yields no event if nothing is.
func (cmd EnterRecap) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	if !c.IsNight() {
		return events.Decision{}, errNoNight
	}
	if err := c.checkSides(cmd.Sides); err != nil {
		return events.Decision{}, err
	}
	e := RecapEntered{Sides: c.news(cmd.Sides)}
	if terms := c.Terms; cmd.Date != "" && cmd.Date != c.Date {
		terms.Date, e.Date = cmd.Date, cmd.Date
		err = terms.Check()
	}
	if err == nil && events.Tidy(cmd.Reason) != "" {
		e.Reason, err = checkRemark("A reason", "reason", cmd.Reason)
	}
	if err != nil || e.Sides == nil && e.Date == "" {
		return events.Decision{}, err
	}
	return events.Decision{Event: e, By: by}, nil
}

// Overtaken looks at the sides' lanes.
func (cmd EnterRecap) Overtaken(c *Competition, seen int) int {
	for _, side := range cmd.Sides {
		if lane, has := c.LaneOf(side.Team); has && lane.Trail.After(seen) != 0 {
			return lane.Trail.After(seen)
		}
	}
	return 0
}

// Made reports whether the record entered a recap, and left nothing of this one to enter.
func (cmd EnterRecap) Made(c *Competition, r events.Record) bool {
	return r.Type == RecapEntered{}.Type() && c.checkSides(cmd.Sides) == nil && c.news(cmd.Sides) == nil
}

// RecapEntered replaces line-ups and their scores. Frames stay wherever they add up to the total.
type RecapEntered EnterRecap

// Type is the stored name.
func (RecapEntered) Type() string { return "bowling.recap-entered" }

func (e RecapEntered) command() command { return EnterRecap(e) }

func (e RecapEntered) apply(c *Competition, r events.Record) error {
	if e.Date != "" {
		c.Date = e.Date
	}
	return c.takeSides(e.Sides, e.Reason, r)
}

// Replaces reports whether some sides would change a place that has a ball or a score.
func (c *Competition) Replaces(sides []Side) bool {
	for _, side := range sides {
		lane, has := c.LaneOf(side.Team)
		for i := 0; has && i < min(len(side.LineUps), c.Games); i++ {
			for place, e := range lane.LineUp(i + 1) {
				if slots := side.LineUps[i]; slots != nil && e.Games[i].Begun() && (place >= len(slots) || !slots[place].Same(e.Slot(i+1))) {
					return true
				}
			}
		}
	}
	return false
}
