package sheets

import (
	"cmp"
	"slices"

	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/league"
)

// commonest is the value that comes most often, and of two such the earlier.
func commonest[T comparable](values []T) (best T) {
	times := map[T]int{}
	for _, value := range values {
		times[value]++
	}
	for i, value := range values {
		if i == 0 || times[value] > times[best] {
			best = value
		}
	}
	return best
}

// LineUp is how many bowl in most of the file's games.
func (s SeasonSheet) LineUp() int {
	var sizes []int
	for _, week := range s.Weeks {
		for _, side := range week.Sides {
			for _, cells := range side.rows {
				if given := countGiven(cells); given > 0 {
					sizes = append(sizes, given)
				}
			}
		}
	}
	return commonest(sizes)
}

func countGiven(cells []seasonCell) (n int) {
	for _, cell := range cells {
		if cell.Given() {
			n++
		}
	}
	return n
}

// arrangeWeeks puts the rows into line-ups and matches. A week without a score is left out.
func (r seasonReader) arrangeWeeks() {
	s, size := r.sheet, r.sheet.LineUp()
	for _, week := range s.Weeks {
		var dates []string
		for _, side := range week.Sides {
			dates = append(dates, side.Date)
			for game, cells := range side.rows {
				if countGiven(cells) > 0 {
					week.Games = max(week.Games, game+1)
				}
			}
		}
		week.Date = commonest(dates)
		for _, side := range week.Sides {
			for game := range week.Games {
				side.Games = append(side.Games, r.lineUp(side, game, size))
			}
		}
		if r.pair(week); week.Games == 0 {
			r.note(week.Sides[0].row, noColumn, "This week has no score yet, so it is left out.")
		}
	}
	s.Weeks = slices.DeleteFunc(s.Weeks, func(w *SeasonWeek) bool { return w.Games == 0 })
	slices.SortFunc(s.Weeks, func(a, b *SeasonWeek) int { return cmp.Or(a.Number-b.Number, cmp.Compare(a.Date, b.Date)) })
	for i, week := range s.Weeks {
		if !s.Numbered {
			week.Number = i + 1
		} else if i > 0 && week.Date < s.Weeks[i-1].Date {
			r.refuse(week.Sides[0].row, r.column(dateField), "Week %d is on %s, which is before week %d on %s.", week.Number, week.Date, s.Weeks[i-1].Number, s.Weeks[i-1].Date)
		}
	}
	if len(s.Weeks) == 0 {
		r.refuse(r.header, noColumn, "The file has no scores.")
	}
	for i, near := range Near(s.Teams, nil) {
		if near != "" {
			r.note(r.header, r.column(teamField), "The team %s is nearly %s, but counts as another team.", s.Teams[i], near)
		}
	}
}

// lineUp goes by the order of the rows. A row past the line-up's size takes the place of one that
// has no score, as a substitute does. A place that is still open is a blind, or else a vacancy.
func (r seasonReader) lineUp(side *SeasonSide, game, size int) []SeasonScore {
	cells := side.rows[game]
	switch given := countGiven(cells); {
	case given == 0:
		return nil
	case given > league.MaxLineUp:
		r.refuse(cells[len(cells)-1].row, noColumn, "A team has at most %d bowlers in a game, and this one has %d in game %d.", league.MaxLineUp, given, game+1)
		return nil
	case given > size:
		r.note(cells[len(cells)-1].row, noColumn, "This team has %d scores in game %d, where most have %d. They all count.", given, game+1, size)
		size = given
	}
	first := min(size, len(cells))
	spare := slices.DeleteFunc(slices.Clone(cells[first:]), func(c seasonCell) bool { return !c.Given() })
	var scores []SeasonScore
	for _, cell := range cells[:first] {
		again := slices.ContainsFunc(cells, func(other seasonCell) bool { return other.Bowler == cell.Bowler && other.Given() })
		switch {
		case cell.Given():
		case len(spare) > 0:
			cell, spare = spare[0], spare[1:]
		case cell.Bowler == 0 || again:
			cell.SeasonScore = SeasonScore{Mark: Mark{Vacant: true}}
		default:
			r.note(cell.row, noColumn, "This bowler has no score in game %d, and nobody took their place, so it is a blind.", game+1)
			cell.Absent = true
		}
		scores = append(scores, cell.SeasonScore)
	}
	for len(scores) < size {
		r.note(cells[0].row, noColumn, "This team is short of bowlers in game %d, so it has a vacancy.", game+1)
		scores = append(scores, SeasonScore{Mark: Mark{Vacant: true}})
	}
	return scores
}

var bye = whole(`(?i)[(\[]?(?:bye|none|ghost|blind|vacant)[)\]]?`)

// pair finds who met. Where nobody changes opponent, a match lasts the night.
func (r seasonReader) pair(week *SeasonWeek) {
	if !r.has(opponentField) && !r.has(laneField) {
		return
	}
	met, changes := map[int]int{}, false
	var games [][]league.Match
	for game := range week.Games {
		matches := r.matchesIn(week, game)
		for _, m := range matches {
			for i, team := range m.Teams() {
				other := m.Teams()[1-i]
				changes = changes || team != 0 && other != 0 && met[team] != 0 && met[team] != other
				met[team] = cmp.Or(met[team], other)
			}
		}
		games = append(games, matches)
	}
	for game, matches := range games {
		for _, m := range matches {
			listed := slices.ContainsFunc(week.Matches, func(other league.Match) bool { return other.Has(m.Odd) || other.Has(m.Even) })
			alone := min(m.Odd, m.Even) == 0 && met[max(m.Odd, m.Even)] != 0
			if changes {
				m.Game = game + 1
			} else if listed || alone {
				continue
			}
			week.Matches = append(week.Matches, m)
		}
	}
	giveLanes(week.Matches)
}

// matchesIn goes by the opponents that the rows name, or else by who shares a pair of lanes.
func (r seasonReader) matchesIn(week *SeasonWeek, game int) (matches []league.Match) {
	for _, side := range week.Sides {
		if len(side.rows[game]) == 0 {
			continue
		}
		opponent, row := r.opponentOf(week, side, game), side.rows[game][0].row
		i := slices.IndexFunc(matches, func(m league.Match) bool { return m.Has(side.Team) || m.Has(opponent) })
		switch lane := side.lanes[game]; {
		case opponent == side.Team:
			r.refuse(row, r.column(opponentField), "A team can't meet itself.")
		case i < 0 && lane%2 == 0 && lane > 0:
			matches = append(matches, league.Match{Lane: lane - 1, Odd: opponent, Even: side.Team})
		case i < 0:
			matches = append(matches, league.Match{Lane: lane, Odd: side.Team, Even: opponent})
		case matches[i].Teams() != [2]int{side.Team, opponent} && matches[i].Teams() != [2]int{opponent, side.Team}:
			r.refuse(row, noColumn, "The rows disagree on whom this team meets in game %d. Check its lane and opponent against the other teams'.", game+1)
		}
	}
	return matches
}

// opponentOf is 0 for a bye.
func (r seasonReader) opponentOf(week *SeasonWeek, side *SeasonSide, game int) int {
	name, lane, row := side.opponents[game], side.lanes[game], side.rows[game][0].row
	team := r.teams[club.KeyOf(name)]
	switch {
	case team != 0 || bye.MatchString(name):
		return team
	case name != "":
		r.refuse(row, r.column(opponentField), "No row is of a team called %.40s. Check the spelling, or write Bye.", name)
		return 0
	}
	for _, other := range week.Sides {
		sharesPair := lane > 0 && other.lanes[game] > 0 && (lane+1)/2 == (other.lanes[game]+1)/2
		if other != side && (sharesPair && other.opponents[game] == "" || r.teams[club.KeyOf(other.opponents[game])] == side.Team) {
			return other.Team
		}
	}
	r.note(row, noColumn, "Nobody meets this team in this week, so it has a bye.")
	return 0
}

// giveLanes gives the lowest free pair to each match that has none, or has another's.
func giveLanes(matches []league.Match) {
	taken := map[[2]int]bool{}
	for i, m := range matches {
		if taken[[2]int{m.Game, m.Lane}] {
			matches[i].Lane = 0
		}
		taken[[2]int{m.Game, m.Lane}] = true
	}
	for i := range matches {
		for m, lane := &matches[i], 1; m.Lane == 0; lane += 2 {
			if !taken[[2]int{m.Game, lane}] {
				m.Lane, taken[[2]int{m.Game, lane}] = lane, true
			}
		}
	}
}

// Games is how many most of the file's weeks have.
func (s SeasonSheet) Games() int {
	var games []int
	for _, week := range s.Weeks {
		games = append(games, week.Games)
	}
	return commonest(games)
}
