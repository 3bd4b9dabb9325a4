package season

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// An Oddity is a kind of thing that a secretary should look at before issuing a sheet.
type Oddity int

// The oddities.
const (
	// NotIn is a match of the week that is not complete, and Owed one of an earlier week.
	NotIn Oddity = iota
	Owed
	// Provisional is a bowler whose average rests on games that are not over.
	Provisional
	// Illegal is a game with fewer present than the terms ask.
	Illegal
	FarFromAverage
	// Unlisted is a bowler who is neither on a roster nor among the substitutes, and so has no book.
	Unlisted
	// Twice is a bowler in the same game for two teams, on one date.
	Twice
	// Unscheduled is a team with scores and no match.
	Unscheduled
)

// farFromAverage is about two and a half times the usual spread of a bowler's games, and less than a mistyped hundred.
const farFromAverage = 80

// A Query is one item of a checklist. It has the fields that its oddity needs.
type Query struct {
	Oddity
	Week, Team, Game int
	Match            *Match
	Player           events.PlayerID
	// Figure is a score or a number of bowlers, and Expected is what it is held against.
	Figure, Expected int
}

// Checklist names what is missing or odd in a week that is open.
func (s *Season) Checklist(week int) (queries []Query) {
	for earlier := 1; earlier <= week; earlier++ {
		for _, m := range s.Matches(earlier) {
			if query := (Query{Week: earlier, Match: m}); !m.Complete && s.Night(earlier) != nil {
				if earlier < week {
					query.Oddity = Owed
				}
				queries = append(queries, query)
			}
		}
	}
	for _, m := range s.Matches(week) {
		for _, side := range m.Sides {
			queries = append(queries, s.queriesOf(m, side)...)
		}
	}
	for _, b := range s.bowlers {
		queries = append(queries, s.queriesOfBowler(b, week)...)
	}
	slices.SortStableFunc(queries, func(a, b Query) int { return int(a.Oddity - b.Oddity) })
	return queries
}

func (s *Season) queriesOf(m *Match, side Result) (queries []Query) {
	illegal := false
	for i, g := range side.Games {
		about, present := Query{Week: m.Week, Team: side.Team, Game: m.First + i, Match: m}, 0
		for _, score := range g.Scores {
			if score.Present() {
				present++
			}
			gap := score.Scratch - score.Average.Value
			if score.Kind == Bowled && score.Average.Known() && max(gap, -gap) >= farFromAverage {
				far := about
				far.Oddity, far.Player, far.Figure, far.Expected = FarFromAverage, s.Who(score.Player), score.Scratch, score.Average.Value
				queries = append(queries, far)
			}
		}
		if legal := s.Terms(m.Week).Legal; present < legal && len(g.Scores) > 0 && !g.Out && !illegal {
			about.Oddity, about.Figure, about.Expected, illegal = Illegal, present, legal, true
			queries = append(queries, about)
		}
	}
	return queries
}

func (s *Season) queriesOfBowler(b *Bowler, week int) (queries []Query) {
	for i, o := range b.Outings {
		if o.Week != week {
			continue
		}
		matches := s.MatchesOf(week, o.Team)
		note := func(oddity Oddity, holds bool) {
			if holds {
				queries = append(queries, Query{Oddity: oddity, Week: week, Team: o.Team, Player: b.Player})
			}
		}
		note(Provisional, o.Average.Provisional && !s.Terms(week).Scratch() && slices.ContainsFunc(matches, (*Match).Begun))
		note(Unlisted, len(b.listed) == 0)
		note(Unscheduled, len(matches) == 0 && o.Games > 0)
		note(Twice, slices.ContainsFunc(b.Outings[:i], func(other *Outing) bool { return s.clash(o, other) }))
	}
	return queries
}

// clash reports whether two outings have a bowler in two places at once. A substitute may bowl twice in a week on different dates.
func (s *Season) clash(a, b *Outing) bool {
	if a.Week != b.Week || s.DateBowled(a.Week, a.Team) != s.DateBowled(b.Week, b.Team) {
		return false
	}
	for game, line := range a.Lines {
		if other := b.Lines[game]; line != nil && other != nil && line.Present() && other.Present() {
			return true
		}
	}
	return false
}
