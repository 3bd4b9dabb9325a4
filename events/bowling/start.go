package bowling

import (
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Start opens a competition.
type Start struct {
	Terms
	// Lanes are the lanes' labels.
	Lanes    []string  `json:"lanes"`
	Entrants []Entrant `json:"entries"`
}

// Friendly starts one game on one lane, with the bowlers in the order given.
func Friendly(rules Rules, date string, bowlers []events.Person) Start {
	start := Start{Terms: Terms{Date: date, Rules: rules, Games: 1}, Lanes: []string{"1"}}
	for _, person := range bowlers {
		start.Entrants = append(start.Entrants, Entrant{Person: person, Lane: 1})
	}
	return start
}

// Decide lets anyone start a friendly game, and makes them its judge. Only an
// organiser can start an official competition. A refusal about one entrant has
// their row.
func (cmd Start) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	return cmd.decide(c, from, false)
}

func (cmd Start) decide(c *Competition, from events.Caller, asWritten bool) (events.Decision, error) {
	by := events.Actor{Role: events.Judge, Browser: from.Browser, Grant: StarterGrant}
	if cmd.Official {
		if !from.Organiser {
			return events.Decision{}, events.Refuse(events.NotAllowed, "Only an organiser can set up a competition. Sign in first.")
		}
		by = from.As(events.Organiser)
	}
	if len(c.Lanes) > 0 {
		return events.Decision{}, events.Invalidf("This competition has already started.")
	}
	started, err := cmd.checked(asWritten)
	if err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: started, By: by}, nil
}

func (cmd Start) checked(asWritten bool) (Started, error) {
	started := Started{Terms: cmd.Terms}
	started.Name = events.Tidy(cmd.Name)
	if err := started.Check(); err != nil {
		return started, err
	}
	if n := len(cmd.Lanes); n < 1 || n > MaxLanes || n > 1 && !cmd.Official {
		return started, events.Invalidf("A competition has 1 to %d lanes, and a friendly game has one.", MaxLanes).In("lanes")
	}
	for _, label := range cmd.Lanes {
		label, refusal := checkLaneLabel(started.Lanes, label)
		if refusal != nil {
			return started, refusal.In("lanes")
		}
		started.Lanes = append(started.Lanes, label)
	}
	if len(cmd.Entrants) == 0 {
		return started, events.Invalidf("Give at least one name.").In("player")
	}
	roster := newRoster(started.Terms, len(started.Lanes))
	roster.asWritten = asWritten
	for i, entrant := range cmd.Entrants {
		entrant, refusal := roster.add(entrant)
		if refusal != nil {
			return started, refusal.InRow(refusal.Field, i+1)
		}
		started.Entrants = append(started.Entrants, entrant)
	}
	return started, nil
}

// Started is a competition's first record. It also issues the first rights: in
// a friendly game its starter's, and otherwise one for each lane, in order.
type Started Start

// Type is the stored name.
func (Started) Type() string { return "bowling.started" }

func (e Started) command() command { return Start(e) }

func (e Started) apply(c *Competition, r events.Record) error {
	if e.Games < 1 || e.Games > mostStoredGames || len(e.Entrants) == 0 {
		return fmt.Errorf("a competition can't have %d games and %d entries", e.Games, len(e.Entrants))
	}
	if !slices.Contains(RuleSets(), e.Rules) || !e.Format.known() {
		return fmt.Errorf("the rule set %q or the format %q is unknown; a newer version of Scorehall may have written it", e.Rules, e.Format)
	}
	c.Terms = e.Terms
	if !e.Official {
		c.grant(Right{Role: events.Judge}).holders[r.By.Browser] = r.N
	}
	for _, label := range e.Lanes {
		c.addLane(label, r)
	}
	for _, entrant := range e.Entrants {
		if _, err := c.enter(entrant, 1); err != nil {
			return err
		}
	}
	return nil
}
