package league

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Setup is all that a secretary decides. Each change makes a new one, so one that is held stays as it is.
type Setup struct {
	Name  string
	Weeks []Week
	// OpenEnded says that more weeks may follow, as after the import of a season so far.
	OpenEnded   bool
	Teams       []Team
	Bowlers     []Bowler
	Averages    []Average
	Adjustments []Adjusted
	Forfeits    []Forfeit
	RollOffs    []RollOffRecorded

	terms timeline[Terms]
	dates []MatchDated
}

func (s *Setup) clone() *Setup {
	next := *s
	next.Weeks, next.Teams, next.Bowlers = slices.Clone(s.Weeks), slices.Clone(s.Teams), slices.Clone(s.Bowlers)
	return &next
}

// check judges the whole set-up, so that no change, and no taking back of one, can leave it unsound.
func (s *Setup) check() error {
	if refusal := events.CheckText("A name", s.Name, maxNameLength); refusal != nil {
		return refusal.In("name")
	}
	for _, terms := range s.terms {
		if err := terms.value.Check(); err != nil {
			return err
		}
	}
	return cmp.Or(s.checkTeams(), s.checkBowlers(), s.checkSchedule(), s.checkRulings())
}

// spelled writes a set-up out, to tell whether a change has changed anything.
func (s *Setup) spelled() string { return fmt.Sprint(*s) }

// Start sets a season up. Only an organiser can.
type Start struct {
	Name string `json:"name"`
	// Previous is the id of the season that this one follows.
	Previous    string    `json:"previous_season,omitempty"`
	Terms       Terms     `json:"terms"`
	Teams       []Roster  `json:"teams"`
	Substitutes []Listing `json:"substitutes,omitempty"`
	Weeks       []Week    `json:"weeks"`
	OpenEnded   bool      `json:"open_ended,omitempty"`
}

// A Roster is a team as it starts the season, with its regular line-up first.
type Roster struct {
	Name    string    `json:"name"`
	Bowlers []Listing `json:"bowlers,omitempty"`
}

// Setup is the one that the season would start with, or why it can't.
func (cmd Start) Setup() (*Setup, error) {
	if err := cmp.Or(CheckSize(len(cmd.Teams), len(cmd.Weeks), 0), cmd.Terms.Check()); err != nil {
		return nil, err
	}
	s := cmd.setup()
	listed := len(cmd.Substitutes)
	for _, team := range cmd.Teams {
		listed += len(team.Bowlers)
	}
	if listed != len(s.Bowlers) {
		return nil, events.Invalidf("A bowler is on one roster, or among the substitutes.").In("roster")
	}
	return s, s.check()
}

func (cmd Start) setup() *Setup {
	s := &Setup{Name: cmd.Name, Weeks: cmd.Weeks, OpenEnded: cmd.OpenEnded, terms: timeline[Terms]{{1, cmd.Terms}}}
	for i, team := range cmd.Teams {
		s.Teams = append(s.Teams, Team{Name: team.Name, From: 1})
		s.list(i+1, 1, team.Bowlers)
	}
	s.list(0, 1, cmd.Substitutes)
	return s
}

// CheckSize refuses a league that is past a limit.
func CheckSize(teams, weeks, bowlers int) error {
	switch {
	case teams > maxTeams:
		return events.Refuse(events.TooLarge, "A league has at most %d teams, and this would have %d.", maxTeams, teams).In("roster")
	case weeks > MaxWeeks:
		return events.Refuse(events.TooLarge, "A league has at most %d weeks, and this would have %d.", MaxWeeks, weeks).In("weeks")
	case bowlers > maxBowlers:
		return events.Refuse(events.TooLarge, "A league has at most 1,000 bowlers, and this would have %d.", bowlers).In("roster")
	}
	return nil
}

// Decide refuses a set-up that is unsound.
func (cmd Start) Decide(l *League, from events.Caller) (events.Decision, error) {
	if !from.Organiser {
		return events.Decision{}, events.Refuse(events.NotAllowed, "Only an organiser can set up a league. Sign in first.")
	}
	if l.Setup != nil {
		return events.Decision{}, events.Invalidf("This league has already started.")
	}
	if _, err := cmd.Setup(); err != nil {
		return events.Decision{}, err
	}
	return events.Decision{Event: Started(cmd), By: from.As(events.Organiser)}, nil
}

// Started is a league's first record. It also issues a card for each team, in order.
type Started Start

// Type is the stored name.
func (Started) Type() string { return "league.started" }

func (e Started) command() command { return Start(e) }

func (e Started) apply(l *League, _ events.Record) error {
	l.Setup, l.Previous = Start(e).setup(), e.Previous
	l.first = l.Setup
	for _, b := range l.Bowlers {
		l.people = append(l.people, b.Person)
	}
	for i := range l.Teams {
		l.Grants = with(l.Grants, Grant{ID: events.GrantID(i + 1), Right: Right{Role: events.Scorer, Team: i + 1}})
	}
	return nil
}

// Renamed gives the league another name.
type Renamed struct {
	Name string `json:"name"`
	Why
}

// Type is the stored name.
func (Renamed) Type() string { return "league.renamed" }

func (e Renamed) change(s *Setup) error {
	s.Name = e.Name
	return nil
}
