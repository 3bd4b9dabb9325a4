package bowling

import (
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
)

// MaxOnLane is the most bowlers that one score sheet holds.
const MaxOnLane = 12

// Terms are what a competition is bowled under.
type Terms struct {
	// Date is the day where it is bowled, as 2006-01-02.
	Date  string `json:"date"`
	Rules Rules  `json:"rules"`
	Games int    `json:"games"`
}

// An Entrant is a bowler as they are entered.
type Entrant struct {
	Person events.Person `json:"person"`
	Lane   int           `json:"lane"`
}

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

// Decide lets anyone start a friendly game, and makes them its judge.
func (cmd Start) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	if len(c.Lanes) > 0 {
		return events.Decision{}, events.Invalidf("This competition has already started.")
	}
	if err := cmd.check(); err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: Started(cmd), By: events.Actor{Role: events.Judge, Browser: from.Browser, Grant: StarterGrant}}, nil
}

func (cmd Start) check() error {
	if _, err := ParseRules(string(cmd.Rules)); err != nil {
		return err
	}
	if _, err := time.Parse(time.DateOnly, cmd.Date); err != nil {
		return events.Invalidf("%.40q is not a date.", cmd.Date).In("date")
	}
	if cmd.Games != 1 || len(cmd.Lanes) != 1 {
		return events.Invalidf("A friendly game is one game on one lane.")
	}
	switch n := len(cmd.Entrants); {
	case n == 0:
		return events.Invalidf("Give at least one name.").In("player")
	case n > MaxOnLane:
		return events.Invalidf("A game takes at most %d bowlers.", MaxOnLane).InRow("player", MaxOnLane+1)
	}
	return nil
}

// Started is a competition's first record.
type Started Start

// Type is the stored name.
func (Started) Type() string { return "bowling.started" }

func (e Started) command() command { return Start(e) }

func (e Started) apply(c *Competition, r events.Record) error {
	if e.Games < 1 || e.Games > 100 {
		return fmt.Errorf("a competition can't have %d games", e.Games)
	}
	c.Terms = e.Terms
	for i, label := range e.Lanes {
		c.Lanes = append(c.Lanes, &Lane{Number: i + 1, Label: label})
	}
	for _, entrant := range e.Entrants {
		if _, err := c.enter(entrant); err != nil {
			return err
		}
	}
	c.Grants = []*Grant{{ID: StarterGrant, Right: Right{Role: events.Judge}, holders: []events.Browser{r.By.Browser}}}
	c.touchLanes(r)
	return nil
}

// enter gives an entrant the next number and the last place on their lane.
func (c *Competition) enter(entrant Entrant) (*Entry, error) {
	lane, err := c.Lane(entrant.Lane)
	if err != nil {
		return nil, err
	}
	entrant.Lane = lane.Number
	e := &Entry{Entrant: entrant, Number: len(c.Entries) + 1, Games: make([]Game, c.Games)}
	c.Entries = append(c.Entries, e)
	lane.Entries = append(lane.Entries, e)
	c.people = append(c.people, entrant.Person)
	return e, nil
}
