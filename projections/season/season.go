// Package season works out all that follows from a league and its nights: averages,
// handicaps, points, standings and awards. None of it is stored, so when an old
// score is corrected, every later week follows.
//
// [Of] is the one function that does so, and it is pure. [Season.With] is a short cut for a ball.
package season

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
)

// A Season is a league's figures. It is never changed.
type Season struct {
	*league.Setup
	// nights and matches have a place for each week. A night is nil until the week is open.
	nights  []*Night
	matches [][]*Match
	merges  Merges
	// bowlers are in the order that the league and then its nights first name them.
	bowlers []*Bowler
	byID    map[events.PlayerID]*Bowler
}

// Merges lead from a player to the one whom they count as.
type Merges map[events.PlayerID]events.PlayerID

// Of works a season out.
func Of(setup *league.Setup, nights []*Night, merges Merges) *Season {
	s := &Season{Setup: setup, nights: make([]*Night, len(setup.Weeks)), merges: merges, byID: map[events.PlayerID]*Bowler{}}
	for _, night := range nights {
		s.nights[night.Week-1] = night
	}
	s.followBowlers()
	for week := 1; week <= len(s.Weeks); week++ {
		var matches []*Match
		for _, scheduled := range s.Setup.Matches(week) {
			matches = append(matches, s.score(week, scheduled))
		}
		s.matches = append(s.matches, matches)
	}
	return s
}

// With is the season after one of its nights has changed. While no game has ended and no
// line-up has changed, no average has either, so only the matches that had a ball are scored again.
func (s *Season) With(night *Night) *Season {
	before, next := s.Night(night.Week), *s
	next.nights = slices.Clone(s.nights)
	next.nights[night.Week-1] = night
	if before == nil || !slices.EqualFunc(before.Sides, night.Sides, func(a, b *Side) bool { return a == b || a.sameButForBalls(b) }) {
		return Of(s.Setup, next.Nights(), s.merges)
	}
	matches := slices.Clone(s.matches[night.Week-1])
	for i, m := range matches {
		if night.Side(m.Odd) != before.Side(m.Odd) || night.Side(m.Even) != before.Side(m.Even) {
			matches[i] = next.score(night.Week, m.Match)
		}
	}
	next.matches = slices.Clone(s.matches)
	next.matches[night.Week-1] = matches
	return &next
}

// Under is the same nights under another set-up, which must have their weeks.
func (s *Season) Under(setup *league.Setup) *Season { return Of(setup, s.Nights(), s.merges) }

// Night is a week's, or nil if the week is not open.
func (s *Season) Night(week int) *Night {
	if s.CheckWeek(week) != nil {
		return nil
	}
	return s.nights[week-1]
}

// Nights are those that are open or over, in order.
func (s *Season) Nights() []*Night {
	return slices.DeleteFunc(slices.Clone(s.nights), func(n *Night) bool { return n == nil })
}

// Games is how many a week has. One that is open keeps the number that it was opened with.
func (s *Season) Games(week int) int {
	if night := s.Night(week); night != nil {
		return night.Games
	}
	return s.Terms(week).Games
}

// Matches are a week's, with their scores so far.
func (s *Season) Matches(week int) []*Match { return s.matches[week-1] }

// MatchesOf are a team's in one week. There are several if its opponent changes with every game.
func (s *Season) MatchesOf(week, team int) []*Match {
	return slices.DeleteFunc(slices.Clone(s.Matches(week)), func(m *Match) bool { return !m.Has(team) })
}

// MatchOf is a team's in one game of a week. With game 0 it is the first that the team has yet to finish, or else its last.
func (s *Season) MatchOf(week, team, game int) (match *Match, err error) {
	if err := s.CheckWeek(week); err != nil {
		return nil, events.Refuse(events.NotFound, "%s", err)
	}
	for _, m := range s.MatchesOf(week, team) {
		if own, _ := m.Result(team); game == 0 || m.Game == 0 || m.Game == game {
			if match = m; !own.Series.Over {
				break
			}
		}
	}
	if match == nil {
		return nil, events.Refuse(events.NotFound, "That team has no such match in week %d.", week)
	}
	return match, nil
}

// Latest is the last week in which a match has been completed, or 0.
func (s *Season) Latest() int {
	week := len(s.Weeks)
	for week > 0 && !slices.ContainsFunc(s.Matches(week), func(m *Match) bool { return m.Complete }) {
		week--
	}
	return week
}

// Current is the week that people are looking out for on a day: the one nearest to it that has
// matches still to bowl, leaving out those that are only owed a make-up. After the season it is the last.
func (s *Season) Current(today string) int {
	for week := 1; week <= len(s.Weeks); week++ {
		matches := s.Matches(week)
		owed := len(matches) == 0 || slices.ContainsFunc(matches, func(m *Match) bool { return !m.Complete })
		overtaken := week < len(s.Weeks) && s.Night(week+1) != nil && s.Weeks[week].Date <= today
		if owed && !overtaken || s.Weeks[week-1].Date == today && !s.Night(week).isFinal() {
			return week
		}
	}
	return len(s.Weeks)
}

func (n *Night) isFinal() bool { return n != nil && n.Final }

// Who is the player that one of the league's or a night's counts as.
func (s *Season) Who(player events.PlayerID) events.PlayerID { return cmp.Or(s.merges[player], player) }

// Merges are those that concern the season, as a sheet stores them.
func (s *Season) Merges() (merges []league.Merge) {
	for _, b := range s.bowlers {
		for _, self := range b.selves {
			if self != b.Player {
				merges = append(merges, league.Merge{Player: self, Into: b.Player})
			}
		}
	}
	return merges
}

// MergesOf are those that a sheet was worked out with.
func MergesOf(sheet league.Sheet) Merges {
	merges := Merges{}
	for _, m := range sheet.Merges {
		merges[m.Player] = m.Into
	}
	return merges
}

// Sheet is the command that announces the season as it stands after a week.
func (s *Season) Sheet(week int, notice string) league.IssueSheet {
	sheet := league.IssueSheet{Week: week, Notice: notice, Merges: s.Merges()}
	for _, st := range s.Standings(s.PartSoFar(week)) {
		sheet.Standings = append(sheet.Standings, league.Standing{Team: st.Team, Place: st.Place, Points: st.Won, Scratch: st.Scratch, Total: st.Total})
	}
	for _, night := range s.Nights() {
		sheet.Nights = append(sheet.Nights, league.NightSeen{Week: night.Week, Records: night.Chain.N, Fingerprint: night.Chain.Fingerprint()})
	}
	if week == len(s.Weeks) {
		sheet.Champion = s.Champion().Winner
	}
	return sheet
}
