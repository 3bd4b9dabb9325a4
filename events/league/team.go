package league

import (
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// A Team is in the league From one week, until the week in which it has Left.
type Team struct {
	Name string
	// Left is 0 while it stays.
	From, Left int
	// Heir is the team that has taken its place in the schedule, or 0. With Bequeaths, it has its points and pins too.
	Heir      int
	Bequeaths bool
}

// In reports whether the team is in the league in a week.
func (t Team) In(week int) bool { return week >= t.From && (t.Left == 0 || week < t.Left) }

// TeamName is that of a team, or for 0 of the bye.
func (s *Setup) TeamName(team int) string {
	if s.CheckTeam(team) != nil {
		return "Bye"
	}
	return s.Teams[team-1].Name
}

// TeamCalled is the number of the team that has a name, in any case, or 0.
func (s *Setup) TeamCalled(name string) int {
	return slices.IndexFunc(s.Teams, func(t Team) bool { return strings.EqualFold(t.Name, name) }) + 1
}

// TeamsIn lists the teams that are in the league in a week.
func (s *Setup) TeamsIn(week int) (teams []int) {
	for i, t := range s.Teams {
		if t.In(week) {
			teams = append(teams, i+1)
		}
	}
	return teams
}

// CheckTeam refuses a number that is no team's.
func (s *Setup) CheckTeam(team int) error {
	if team < 1 || team > len(s.Teams) {
		return events.Invalidf("There is no team %d. They are numbered 1 to %d.", team, len(s.Teams)).In("team")
	}
	return nil
}

func (s *Setup) checkTeams() error {
	if len(s.Teams) < 2 {
		return events.Invalidf("A league needs at least two teams.").In("roster")
	}
	for i, t := range s.Teams {
		if refusal := events.CheckText("A team's name", t.Name, maxTeamLength); refusal != nil {
			return refusal.In("name")
		}
		if s.TeamCalled(t.Name) != i+1 {
			return events.Invalidf("There is a team called %s already.", t.Name).In("name")
		}
	}
	return CheckSize(len(s.Teams), len(s.Weeks), len(s.Bowlers))
}

// TeamAdded brings a team in from a week on. It takes the place of the team that it Replaces, or else the byes.
type TeamAdded struct {
	// Team is its number, which is the next.
	Team     int    `json:"team"`
	Name     string `json:"name"`
	From     int    `json:"from_week"`
	Replaces int    `json:"replaces,omitempty"`
	// Inherits gives it the points and pins of the team that it replaces.
	Inherits bool `json:"inherits,omitempty"`
	Why
}

// Type is the stored name.
func (TeamAdded) Type() string { return "league.team-added" }

func (e TeamAdded) change(s *Setup) error {
	if e.Team >= 1 && e.Team == len(s.Teams) && s.Teams[e.Team-1].Name == e.Name {
		// It is there already.
		return nil
	}
	if e.Team != len(s.Teams)+1 || e.From < 1 || e.From > MaxWeeks {
		return events.Invalidf("%s would not be the next team, or has no first week.", e.Name)
	}
	if e.Replaces == 0 {
		for week := e.From; week <= len(s.Weeks); week++ {
			s.Weeks[week-1].Matches = withTeam(s.Matches(week), e.Team)
		}
	} else if err := s.leave(e.Replaces, e.From); err != nil {
		return err
	} else {
		s.Teams[e.Replaces-1].Heir, s.Teams[e.Replaces-1].Bequeaths = e.Team, e.Inherits
	}
	s.Teams = append(s.Teams, Team{Name: e.Name, From: e.From})
	return nil
}

// withTeam gives a team the first bye of each game, or else a pair of its own past the last.
func withTeam(matches []Match, team int) []Match {
	placed, lastLane := map[int]bool{}, map[int]int{}
	for i, m := range matches {
		if lastLane[m.Game] = max(lastLane[m.Game], m.Lane); placed[m.Game] {
			continue
		}
		if m.Odd == 0 {
			matches[i].Odd, placed[m.Game] = team, true
		} else if m.Even == 0 {
			matches[i].Even, placed[m.Game] = team, true
		}
	}
	for game := range MaxGames + 1 {
		if lastLane[game] != 0 && !placed[game] {
			matches = append(matches, Match{Game: game, Lane: lastLane[game] + 2, Odd: team})
		}
	}
	return matches
}

func (s *Setup) leave(team, week int) error {
	if err := s.CheckTeam(team); err != nil {
		return err
	}
	t := &s.Teams[team-1]
	if t.Heir != 0 || week < t.From {
		return events.Invalidf("%s has been replaced already, or is not in the league by week %d.", t.Name, week).In("team")
	}
	if t.Left == 0 || week < t.Left {
		t.Left = week
	}
	return nil
}

// TeamRenamed gives a team another name, in every week.
type TeamRenamed struct {
	Team int    `json:"team"`
	Name string `json:"name"`
	Why
}

// Type is the stored name.
func (TeamRenamed) Type() string { return "league.team-renamed" }

func (e TeamRenamed) change(s *Setup) error {
	if err := s.CheckTeam(e.Team); err != nil {
		return err
	}
	s.Teams[e.Team-1].Name = e.Name
	return nil
}

// TeamWithdrawn makes a team a bye from a week on.
type TeamWithdrawn struct {
	Team int `json:"team"`
	From int `json:"from_week"`
	Why
}

// Type is the stored name.
func (TeamWithdrawn) Type() string { return "league.team-withdrawn" }

func (e TeamWithdrawn) change(s *Setup) error {
	if err := s.CheckWeek(e.From); err != nil {
		return err
	}
	return s.leave(e.Team, e.From)
}
