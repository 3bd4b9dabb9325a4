package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Finalise announces the places and closes the lanes.
type Finalise struct {
	// Anyway goes ahead despite unfinished games and open calls.
	Anyway bool
	// byPinsAlone is for an audit of a record that was ranked so.
	byPinsAlone bool
}

// Decide works out the places.
func (cmd Finalise) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	switch {
	case err != nil:
		return events.Decision{}, err
	case c.Fixture != nil:
		return events.Decision{}, errOfATournament
	case !c.Official:
		return events.Decision{}, events.Invalidf("A friendly game ends with its last ball, and is not finalised.")
	case !cmd.Anyway && len(c.Unfinished())+len(c.OpenCalls()) > 0:
		return events.Decision{}, events.Invalidf("There are unfinished games or open calls. Settle them, or finalise anyway.")
	}
	finalised, byFinish := c.results(cmd.byPinsAlone)
	if byFinish {
		return events.Decision{Event: finalisedByFinish(finalised), By: by}, nil
	}
	return events.Decision{Event: finalised, By: by}, nil
}

// results are the places to announce. They need the newer type of record only if somebody who did not finish changes them.
func (c *Competition) results(older bool) (_ Finalised, byFinish bool) {
	byPins, finishers := c.announcement(byPinsAlone), c.announcement(finishersFirst)
	if older || slices.Equal(byPins.Places, finishers.Places) {
		return byPins, false
	}
	return finishers, true
}

func (c *Competition) announcement(by ranking) Finalised {
	finalised := Finalised{Teams: c.TeamStandings()}
	for _, s := range c.rankEntries(c.Competitors(), by) {
		finalised.Places = append(finalised.Places, Placing{Entry: s.Entry.Number, Rank: s.Rank})
	}
	return finalised
}

// Overtaken looks at the whole competition, so that what is announced is what the judge saw.
func (Finalise) Overtaken(c *Competition, seen int) int {
	if c.records > seen {
		return seen + 1
	}
	return 0
}

// Made reports whether the record finalised the competition.
func (Finalise) Made(_ *Competition, r events.Record) bool {
	return r.Type == Finalised{}.Type() || r.Type == finalisedByFinish{}.Type()
}

// A Placing is an entry's announced place.
type Placing struct {
	Entry int `json:"entry"`
	Rank
}

// Finalised stores the places and totals as they were announced. They could be
// derived, but a later mending of the rules must not change who was given the cup.
type Finalised struct {
	Places []Placing      `json:"places"`
	Teams  []TeamStanding `json:"team_places,omitempty"`
}

// Type is the stored name.
func (Finalised) Type() string { return "bowling.finalised" }

func (Finalised) command() command { return Finalise{Anyway: true, byPinsAlone: true} }

func (e Finalised) apply(c *Competition, r events.Record) error { return e.announce(c, r, byPinsAlone) }

func (e Finalised) announce(c *Competition, r events.Record, by ranking) error {
	for _, placing := range e.Places {
		if _, err := c.Entry(placing.Entry); err != nil {
			return err
		}
	}
	c.Finals = append(c.Finals, Final{Finalised: e, N: r.N, Fingerprint: r.Fingerprint(), ranking: by})
	c.Finals[len(c.Finals)-1].Divisions = c.AllDivisionStandings()
	c.touchLanes(r)
	return nil
}

// finalisedByFinish is a Finalised in which those who dropped out come last, and the absent have no place.
type finalisedByFinish Finalised

func (finalisedByFinish) Type() string { return "bowling.finalised-2" }

func (finalisedByFinish) command() command { return Finalise{Anyway: true} }

func (e finalisedByFinish) apply(c *Competition, r events.Record) error {
	return Finalised(e).announce(c, r, finishersFirst)
}
