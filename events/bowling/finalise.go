package bowling

import "github.com/scorehall/scorehall/events"

// Finalise announces the places and closes the lanes.
type Finalise struct {
	// Anyway goes ahead despite unfinished games and open calls.
	Anyway bool
}

// Decide works out the places.
func (cmd Finalise) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	by, err := c.openJudge(from)
	switch {
	case err != nil:
		return events.Decision{}, err
	case !c.Official:
		return events.Decision{}, events.Invalidf("A friendly game ends with its last ball, and is not finalised.")
	case !cmd.Anyway && len(c.Unfinished())+len(c.OpenCalls()) > 0:
		return events.Decision{}, events.Invalidf("There are unfinished games or open calls. Settle them, or finalise anyway.")
	}
	return events.Decision{Event: c.announcement(), By: by}, nil
}

func (c *Competition) announcement() Finalised {
	finalised := Finalised{Teams: c.TeamStandings()}
	for _, s := range c.Standings() {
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
func (Finalise) Made(_ *Competition, r events.Record) bool { return r.Type == Finalised{}.Type() }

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

func (Finalised) command() command { return Finalise{Anyway: true} }

func (e Finalised) apply(c *Competition, r events.Record) error {
	for _, placing := range e.Places {
		if _, err := c.Entry(placing.Entry); err != nil {
			return err
		}
	}
	c.Finals = append(c.Finals, Final{Finalised: e, N: r.N, Fingerprint: r.Fingerprint()})
	c.touchLanes(r)
	return nil
}
