package league

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Listing is a bowler as a roster has them.
type Listing struct {
	Person events.Person `json:"person"`
	// Book is the average that they enter the season with, or 0 if they have none.
	Book int `json:"book,omitempty"`
	// OpeningPins and OpeningGames were bowled in this season before the league moved here.
	OpeningPins  int `json:"opening_pins,omitempty"`
	OpeningGames int `json:"opening_games,omitempty"`
}

// A Bowler is someone who is or was on a roster, or among the substitutes.
type Bowler struct {
	Listing
	berths timeline[Berth]
}

// A Berth is a bowler's team, and their place on its roster from 1. A substitute has the zero Berth.
type Berth struct{ Team, Place int }

// Berth is the bowler's in a week.
func (b Bowler) Berth(week int) Berth { return b.berths.in(week) }

// Roster is a team's bowlers in a week, the regular line-up first. With team 0 it is the substitutes.
func (s *Setup) Roster(team, week int) (roster []Bowler) {
	for _, b := range s.Bowlers {
		if b.Berth(week).Team == team {
			roster = append(roster, b)
		}
	}
	slices.SortStableFunc(roster, func(a, b Bowler) int { return a.Berth(week).Place - b.Berth(week).Place })
	return roster
}

// list gives bowlers their berths from a week on, and their books for the whole season.
func (s *Setup) list(team, week int, listings []Listing) {
	for place, listing := range listings {
		i := slices.IndexFunc(s.Bowlers, func(b Bowler) bool { return b.Person.Player == listing.Person.Player })
		if i < 0 {
			i, s.Bowlers = len(s.Bowlers), append(s.Bowlers, Bowler{Listing: listing})
		}
		b, berth := &s.Bowlers[i], Berth{}
		if team != 0 {
			berth = Berth{Team: team, Place: place + 1}
		}
		listing.Person = b.Person
		b.Listing, b.berths = listing, b.berths.from(week, berth)
	}
}

func (s *Setup) checkBowlers() error {
	for _, b := range s.Bowlers {
		switch {
		case b.Person.Player == "":
			return events.Invalidf("A bowler needs a name.").In("roster")
		case b.Book < 0 || b.Book > MaxScore:
			return events.Invalidf("A book average is from 1 to %d.", MaxScore).In("book")
		case b.OpeningGames < 0 || b.OpeningGames > MaxWeeks*MaxGames || b.OpeningPins < 0 || b.OpeningPins > b.OpeningGames*MaxScore:
			return events.Invalidf("Opening pins go with the number of games that they took, at up to %d a game.", MaxScore).In("opening_pins")
		}
	}
	return nil
}

// RosterSet says who is on a team from a week on. Anyone else who was on it becomes a substitute,
// and anyone who was on another team leaves that. With team 0 it lists substitutes.
type RosterSet struct {
	Team    int       `json:"team"`
	From    int       `json:"from_week"`
	Bowlers []Listing `json:"bowlers,omitempty"`
	Why
}

// Type is the stored name.
func (RosterSet) Type() string { return "league.roster-set" }

func (e RosterSet) change(s *Setup) error {
	if err := s.CheckWeek(e.From); err != nil {
		return err
	}
	if err := s.CheckTeam(e.Team); err != nil && e.Team != 0 {
		return err
	}
	for i, b := range s.Bowlers {
		stays := slices.ContainsFunc(e.Bowlers, func(l Listing) bool { return l.Person.Player == b.Person.Player })
		if b.Berth(e.From).Team == e.Team && !stays {
			s.Bowlers[i].berths = b.berths.from(e.From, Berth{})
		}
	}
	s.list(e.Team, e.From, e.Bowlers)
	return nil
}
