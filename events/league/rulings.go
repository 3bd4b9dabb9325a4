package league

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// MatchDated says that teams bowl a week's games early or late. Their scores still belong to that week.
type MatchDated struct {
	Week  int    `json:"week"`
	Teams []int  `json:"teams"`
	Date  string `json:"date"`
	Why
}

// Type is the stored name.
func (MatchDated) Type() string { return "league.match-dated" }

func (e MatchDated) change(s *Setup) error {
	if err := cmp.Or(s.CheckWeek(e.Week), s.checkEach(e.Teams)); err != nil {
		return err
	}
	if slices.ContainsFunc(e.Teams, func(team int) bool { return s.DateBowled(e.Week, team) != e.Date }) {
		s.dates = with(s.dates, e)
	}
	return nil
}

func (s *Setup) checkEach(teams []int) (err error) {
	for _, team := range teams {
		err = cmp.Or(err, s.CheckTeam(team))
	}
	return err
}

// DateBowled is the day on which a team bowls a week's games.
func (s *Setup) DateBowled(week, team int) string {
	for _, dated := range slices.Backward(s.dates) {
		if dated.Week == week && slices.Contains(dated.Teams, team) {
			return dated.Date
		}
	}
	return s.Weeks[week-1].Date
}

// A Forfeit costs a team its points in one game of a week, or with game 0 in them all.
type Forfeit struct {
	Week int `json:"week"`
	Team int `json:"team"`
	Game int `json:"game,omitempty"`
}

// Forfeited reports whether a team has forfeited a game.
func (s *Setup) Forfeited(week, team, game int) bool {
	return slices.ContainsFunc(s.Forfeits, func(f Forfeit) bool { return f.Week == week && f.Team == team && (f.Game == 0 || f.Game == game) })
}

// ForfeitDeclared is the secretary's ruling. No line-up is a forfeit without it.
type ForfeitDeclared struct {
	Forfeit
	Why
}

// Type is the stored name.
func (ForfeitDeclared) Type() string { return "league.forfeit-declared" }

func (e ForfeitDeclared) change(s *Setup) error {
	if !s.Forfeited(e.Week, e.Team, e.Game) {
		s.Forfeits = with(s.Forfeits, e.Forfeit)
	}
	return cmp.Or(s.CheckWeek(e.Week), s.CheckTeam(e.Team))
}

// An Average is a bowler's for one week, in place of the one that their games give.
type Average struct {
	Week    int             `json:"week"`
	Player  events.PlayerID `json:"player"`
	Average int             `json:"average"`
}

// AveragesSet fixes some. It is also how later handicaps are kept as they were bowled when an old score is corrected.
type AveragesSet struct {
	Averages []Average `json:"averages"`
	Why
}

// Type is the stored name.
func (AveragesSet) Type() string { return "league.averages-set" }

func (e AveragesSet) change(s *Setup) error {
	s.Averages = slices.Clone(s.Averages)
	at := map[Average]int{}
	for i, set := range s.Averages {
		at[Average{Week: set.Week, Player: set.Player}] = i + 1
	}
	for _, set := range e.Averages {
		if i := at[Average{Week: set.Week, Player: set.Player}]; i > 0 {
			s.Averages[i-1] = set
		} else {
			s.Averages = append(s.Averages, set)
		}
	}
	return nil
}

// Adjusted adds to a team's points and pins in one week, or takes from them. It needs a reason.
type Adjusted struct {
	Week   int    `json:"week"`
	Team   int    `json:"team"`
	Points Points `json:"points,omitempty"`
	Pins   int    `json:"pins,omitempty"`
	Why
}

// Type is the stored name.
func (Adjusted) Type() string { return "league.adjusted" }

func (e Adjusted) change(s *Setup) error {
	if !slices.Contains(s.Adjustments, e) {
		s.Adjustments = with(s.Adjustments, e)
	}
	return cmp.Or(s.CheckWeek(e.Week), s.CheckTeam(e.Team))
}

// RollOffRecorded gives the winner of a roll-off for one part's title, or with part 0 between the
// parts' winners. It holds only while that team is among those who are level.
type RollOffRecorded struct {
	Part   int `json:"part"`
	Winner int `json:"winner"`
	Why
}

// Type is the stored name.
func (RollOffRecorded) Type() string { return "league.roll-off-recorded" }

func (e RollOffRecorded) change(s *Setup) error {
	if s.RollOffWinner(e.Part) != e.Winner {
		s.RollOffs = with(s.RollOffs, e)
	}
	return s.CheckTeam(e.Winner)
}

// RollOffWinner is that of the latest roll-off for a part, or 0.
func (s *Setup) RollOffWinner(part int) (winner int) {
	for _, rollOff := range s.RollOffs {
		if rollOff.Part == part {
			winner = rollOff.Winner
		}
	}
	return winner
}

func (s *Setup) checkRulings() (err error) {
	const mostPoints, mostPins = 10_000, 1_000_000
	for _, dated := range s.dates {
		err = cmp.Or(err, CheckDate(dated.Date), s.CheckWeek(dated.Week))
	}
	for _, f := range s.Forfeits {
		err = cmp.Or(err, s.CheckWeek(f.Week), within("game", "The game that is forfeited", f.Game, 0, MaxGames))
	}
	for _, set := range s.Averages {
		err = cmp.Or(err, s.CheckWeek(set.Week), within("average", "An average", set.Average, 0, MaxScore))
	}
	for _, a := range s.Adjustments {
		err = cmp.Or(err, s.CheckWeek(a.Week), within("pins", "An adjustment of pins", a.Pins, -mostPins, mostPins))
		if a.Points == 0 && a.Pins == 0 || !a.Points.inSteps(0.25) || a.Points < -mostPoints || a.Points > mostPoints {
			err = cmp.Or[error](err, events.Invalidf("Give the points or the pins to add, with a minus sign to take them away. Points can be halves or quarters.").In("points"))
		}
	}
	return err
}
