package bowling

import (
	"errors"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Rematch starts a friendly game that has the judges of an earlier one.
type Rematch struct {
	Start
	// After is the id of that game.
	After string `json:"previous_game"`
	// Judges get a grant each, in order. The first is the starter's.
	Judges events.Seats `json:"judges"`
}

// Judges are those who hold a judge's right, in the order of their grants.
func (c *Competition) Judges() (judges events.Seats) {
	for _, g := range c.Grants {
		for browser := range g.holders {
			if g.Role == events.Judge && !g.Revoked {
				judges = append(judges, events.Seat{Person: g.Judge, Browser: browser})
			}
		}
	}
	return judges
}

// Decide adds the caller to the judges, as starting any friendly game does.
func (cmd Rematch) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	if cmd.Official {
		return events.Decision{}, events.Invalidf("Only a friendly game has a rematch.")
	}
	decision, err := cmd.Start.Decide(c, from)
	if err != nil {
		return decision, err
	}
	if cmd.Start = Start(decision.Event.(Started)); cmd.Judges.First(from.Browser) == 0 {
		cmd.Judges = append(slices.Clip(cmd.Judges), events.Seat{Browser: from.Browser})
	}
	own := max(cmd.Judges.First(from.Browser), 1)
	decision.Event, decision.By.Grant, decision.By.Player = RematchStarted(cmd), events.GrantID(own), cmd.Judges[own-1].Person.Player
	return decision, nil
}

// RematchStarted is a friendly game's first record, in place of Started.
type RematchStarted Rematch

// Type is the stored name.
func (RematchStarted) Type() string { return "bowling.rematch-started" }

func (e RematchStarted) command() command { return Rematch(e) }

func (e RematchStarted) apply(c *Competition, r events.Record) error {
	if e.Official || len(e.Judges) == 0 {
		return errors.New("a rematch is a friendly game with a judge")
	}
	err := Started(e.Start).apply(c, r)
	c.Grants = nil
	for _, judge := range e.Judges {
		c.grant(Right{Role: events.Judge, Judge: judge.Person}).holders[judge.Browser] = r.N
		if judge.Person.Player != "" {
			c.people = append(c.people, judge.Person)
		}
	}
	return err
}
