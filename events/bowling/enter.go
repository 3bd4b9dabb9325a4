package bowling

import "github.com/scorehall/scorehall/events"

// Enter adds a late arrival. Being furthest behind, they are up until they have caught up.
type Enter struct {
	Entrant
	// From is their first game. The earlier ones count as not bowled.
	From int `json:"from_game"`
}

// Decide fixes their handicap.
func (cmd Enter) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.termsJudge(from)
	if err != nil {
		return events.Decision{}, err
	}
	if err := c.checkGame(cmd.From); err != nil {
		return events.Decision{}, err
	}
	entrant, refusal := c.roster().add(cmd.Entrant)
	if refusal != nil {
		return events.Decision{}, refusal
	}
	return events.Decision{Event: Entered{Entrant: entrant, From: cmd.From}, By: by}, nil
}

// Entered makes the next entry.
type Entered Enter

// Type is the stored name.
func (Entered) Type() string { return "bowling.bowler-entered" }

func (e Entered) command() command { return Enter(e) }

func (e Entered) apply(c *Competition, r events.Record) error {
	entry, err := c.enter(e.Entrant, e.From)
	if err == nil {
		c.laneOf(entry).touch(r)
	}
	return err
}
