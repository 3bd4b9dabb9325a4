package bowling

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/scorehall/scorehall/events"
)

// FixtureTerms are what a tournament's matches are bowled under.
type FixtureTerms struct {
	Rules  Rules  `json:"rules"`
	Games  int    `json:"games"`
	Format Format `json:"format,omitempty"`
	// Handicap is nil for scratch. Each bowler's own was fixed when they entered the tournament.
	Handicap *HandicapTerms `json:"handicap_terms,omitempty"`
}

func (t FixtureTerms) on(name, date string) Terms {
	return Terms{Official: true, Name: name, Date: date, Rules: t.Rules, Games: t.Games, Format: t.Format, Handicap: t.Handicap}
}

// Check refuses terms that can't be bowled under, on any day.
func (t FixtureTerms) Check() error { return t.on("A match", "2000-01-01").Check() }

// Rate fixes a member's handicap from their average, unless they bring it from qualifying.
func (t FixtureTerms) Rate(m events.Member) (events.Member, error) {
	if refusal := checkAverage(m.Average); refusal != nil {
		return m, refusal
	}
	if !t.Handicap.AreStated() {
		m.Handicap = t.Handicap.For(m.Average)
	}
	return m, nil
}

// StartFixture opens a tournament's match. The site sends it only for a game that the tournament has named.
//
// The match is a competition, with its cards, calls and corrections. But like a friendly game it ends with
// its last ball and stays open to correction, and it counts in official figures only if its fixture says so.
type StartFixture struct {
	Fixture events.Fixture `json:"fixture"`
	Terms   FixtureTerms   `json:"terms"`
	Date    string         `json:"date"`
}

// start has one sheet for both sides, or one for each team.
func (cmd StartFixture) start() Start {
	start := Start{Terms: cmd.Terms.on(fmt.Sprintf("%s, match %d", cmd.Fixture.Name, cmd.Fixture.Match), cmd.Date)}
	for _, side := range cmd.Fixture.Sides {
		if len(start.Lanes) == 0 || start.Format == Teams {
			start.Lanes = append(start.Lanes, strconv.Itoa(len(start.Lanes)+1))
		}
		team := Entrant{Lane: len(start.Lanes), Team: side.Team}
		for _, m := range side.Members {
			bowler := Entrant{Person: m.Person, Lane: team.Lane, Team: side.Team, Average: m.Average}
			if start.Handicap != nil {
				bowler.Handicap = m.Handicap
			}
			if team.Members = append(team.Members, m.Person); start.Format != Baker {
				start.Entrants = append(start.Entrants, bowler)
			}
		}
		if start.Format == Baker {
			start.Entrants = append(start.Entrants, team)
		}
	}
	return start
}

// Decide lets the host or either side start it.
func (cmd StartFixture) Decide(c *Competition, from events.Caller) (events.Decision, error) {
	if len(c.Lanes) > 0 {
		return events.Decision{}, events.Invalidf("This competition has already started.")
	}
	by, err := cmd.Fixture.Starter(from)
	if by.Role == events.Judge {
		by.Grant = StarterGrant
	}
	if err == nil {
		_, err = cmd.start().checked(true)
	}
	return events.Decision{Event: FixtureStarted(cmd), By: by}, err
}

// FixtureStarted is the first record of a tournament's match. It issues the host's
// right to judge, and then one for each lane, which both sides' devices hold.
type FixtureStarted StartFixture

// Type is the stored name.
func (FixtureStarted) Type() string { return "bowling.fixture-started" }

func (e FixtureStarted) command() command { return StartFixture(e) }

func (e FixtureStarted) apply(c *Competition, r events.Record) error {
	c.grant(Right{Role: events.Judge}).holders[e.Fixture.Host] = r.N
	if err := Started(StartFixture(e).start()).apply(c, r); err != nil {
		return err
	}
	if !e.Fixture.Whole() || c.Format == Teams && len(c.Teams) != 2 || c.Format != Teams && len(c.Entries) != 2 {
		return errors.New("its fixture does not make two sides")
	}
	for _, g := range c.Grants[1:] {
		g.holders[e.Fixture.Sides[0].Browser], g.holders[e.Fixture.Sides[1].Browser] = r.N, r.N
	}
	c.Fixture = &e.Fixture
	return nil
}

var errOfATournament = events.Invalidf("This is a tournament's match, so its sides and terms are the tournament's, and it ends with its last ball.")

// termsJudge is fieldJudge for a change that a tournament's match does not take either.
func (c *Competition) termsJudge(from events.Caller) (events.Actor, error) {
	by, err := c.fieldJudge(from)
	if err == nil && c.Fixture != nil {
		err = errOfATournament
	}
	return by, err
}

// sideRanks has the first side's, and then the second's. They are zero unless this is a tournament's match.
func (c *Competition) sideRanks() (ranks [2]Rank) {
	switch {
	case c.Fixture == nil:
	case c.Format == Teams:
		for _, s := range c.TeamStandings() {
			ranks[slices.Index(c.teamsEver, s.Team)] = s.Rank
		}
	default:
		for _, s := range c.Standings() {
			ranks[s.Entry.Number-1] = s.Rank
		}
	}
	return ranks
}

// NeedsRollOff reports whether a match that must have a winner is bowled out and level.
func (c *Competition) NeedsRollOff() bool {
	return c.Fixture != nil && c.Fixture.Decisive && c.Open() && len(c.Unfinished()) == 0 && c.sideRanks()[0].Tied
}

// JudgeWanted says in a few words what a judge is needed for, if anything.
func (c *Competition) JudgeWanted() string {
	switch {
	case c.NeedsRollOff():
		return "Roll-off needed"
	case c.Open() && len(c.OpenCalls()) > 0:
		return "Judge called"
	}
	return ""
}

// Contested has the totals with handicap as the scores.
func (c *Competition) Contested() (*events.Fixture, [2]events.Score) {
	ranks := c.sideRanks()
	return c.Fixture, [2]events.Score{{Points: ranks[0].Total()}, {Points: ranks[1].Total()}}
}

// sidePlacings are a settled match's two sides, the better first and without one that never bowled.
func (o *Outcome) sidePlacings() (placings []events.Placing) {
	for i, rank := range o.Sides {
		placing := events.Placing{Entry: i + 1, Score: rank.Total(), Place: rank.Place}
		for _, m := range o.Fixture.Sides[i].Members {
			placing.Players = append(placing.Players, m.Person.Player)
		}
		if rank.Place != 0 {
			placings = append(placings, placing)
		}
	}
	slices.SortStableFunc(placings, func(a, b events.Placing) int { return a.Place - b.Place })
	return placings
}
