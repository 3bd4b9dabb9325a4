package season

import (
	"slices"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/league"
)

// A Match is one of the schedule's, as far as it has been bowled.
type Match struct {
	league.Match
	Week int
	// First is the number in the night of its first game.
	First int
	Sides [2]Result
	// Complete says that both sides are in. Until then the match is not in the standings.
	Complete bool
	// Provisional says that a handicap in it can still change.
	Provisional bool
}

// A Result is one side of a match. The bye's has team 0.
type Result struct {
	Team int
	// Lane is its number in the night, or 0 until it has one.
	Lane   int
	Games  []Total
	Series Total
	// Decided are the points that are settled. Standing adds the others as they would go if the match ended now.
	Decided, Standing Points
}

// Points are a side's. Those that are Unearned go to neither.
type Points struct{ Won, Lost, Unearned league.Points }

func (p Points) plus(other Points) Points {
	return Points{p.Won + other.Won, p.Lost + other.Lost, p.Unearned + other.Unearned}
}

// A Total is what a side has in one comparison: a game or the series, of the team or of one place in it.
type Total struct {
	Scratch, Handicap int
	// Target is the scratch score that earns the point against a forfeit or a bye.
	Target      int
	Begun, Over bool
	// Out says that the side has forfeited, or is the bye.
	Out bool
	// Won is the points that it has, or would as things stand.
	Won league.Points
	// Scores are the line-up's, for a team's total.
	Scores []Score
}

// Pins are what every comparison goes by.
func (t Total) Pins() int { return t.Scratch + t.Handicap }

// A Score is one place's part in a team's game or series.
type Score struct {
	// Line and Average are zero in a series, where several may have had the place.
	Line
	Average Average
	Total
}

// Result is a team's side of the match, and then the other.
func (m *Match) Result(team int) (own, other *Result) {
	if m.Odd == team {
		return &m.Sides[0], &m.Sides[1]
	}
	return &m.Sides[1], &m.Sides[0]
}

// Begun reports whether either side has a ball or a score.
func (m *Match) Begun() bool { return m.Sides[0].Series.Begun || m.Sides[1].Series.Begun }

// Playing is the index of the first game that is not over for both sides, or else of the last.
func (m *Match) Playing() int {
	for i, g := range m.Sides[0].Games {
		if !g.settled() || !m.Sides[1].Games[i].settled() {
			return i
		}
	}
	return len(m.Sides[0].Games) - 1
}

func (t Total) settled() bool { return t.Over || t.Out }

// Needs is how many more pins a side must have to win a comparison as it stands. It is 0 for one that is ahead, or can't win.
func Needs(own, other Total) int {
	switch {
	case own.settled():
		return 0
	case other.Out:
		return max(own.Target-own.Scratch, 0)
	}
	return max(other.Pins()-own.Pins()+1, 0)
}

func (s *Season) score(week int, scheduled league.Match) *Match {
	m, games := &Match{Match: scheduled, Week: week, First: max(scheduled.Game, 1)}, 1
	if scheduled.Game == 0 {
		games = s.Games(week)
	}
	for i, team := range m.Teams() {
		m.Sides[i] = s.result(m, team, games)
	}
	if s.Night(week) != nil {
		m.award(s.Terms(week))
	}
	return m
}

func (s *Season) result(m *Match, team, games int) Result {
	r, side := Result{Team: team, Games: make([]Total, games)}, s.Night(m.Week).Side(team)
	if side != nil {
		r.Lane = side.Lane
	}
	for i := range r.Games {
		var scores []Score
		if side != nil && m.First+i <= len(side.Games) {
			scores = make([]Score, len(side.Games[m.First+i-1]))
			for place, line := range side.Games[m.First+i-1] {
				scores[place] = s.scoreLine(m.Week, team, line)
				m.Provisional = m.Provisional || scores[place].Average.Provisional && !s.Terms(m.Week).Scratch()
			}
		}
		r.Games[i] = teamGame(scores, team == 0 || s.Forfeited(m.Week, team, m.First+i))
	}
	r.Series = series(r.Games)
	return r
}

// ScoreOf is one of a night's entries in a game, whether or not its team has a match.
func (s *Season) ScoreOf(week, team, entry, game int) (Score, bool) {
	if side := s.Night(week).Side(team); side != nil && game >= 1 && game <= len(side.Games) {
		if i := slices.IndexFunc(side.Games[game-1], func(line Line) bool { return line.Entry == entry }); i >= 0 {
			return s.scoreLine(week, team, side.Games[game-1][i]), true
		}
	}
	return Score{}, false
}

// scoreLine gives an absence its score, and everyone their handicap.
func (s *Season) scoreLine(week, team int, line Line) Score {
	terms, score := s.Terms(week), Score{Line: line}
	if line.Kind != Vacant {
		score.Average = s.Bowler(line.Player).outing(week, team).Average
	}
	// Someone who is absent before they have any average scores as a vacancy does.
	average, missed := score.Average.Value, terms.Blind(score.Average.Value)
	if !score.Average.Known() {
		average, missed = terms.VacancyScore, terms.VacancyScore
	}
	switch score.Scratch = line.Pins; {
	case line.Kind == Stopped:
		score.Scratch += missed * (bowling.LastFrame - line.Frames) / bowling.LastFrame
	case line.Present():
	case !line.Stated:
		score.Scratch = missed
	case !score.Average.Known():
		average = line.Pins
	}
	if score.Average.Known() || line.Kind != Bowling {
		score.Handicap = terms.Handicap(average)
	}
	score.Target, score.Over = average-terms.EarnMargin, line.Kind != Bowling
	score.Begun = line.Present() && (score.Over || line.Frames > 0)
	return score
}

func teamGame(scores []Score, out bool) Total {
	game := Total{Scores: scores, Out: out, Over: len(scores) > 0}
	for i := range scores {
		scores[i].Out = out
		game.add(scores[i].Total)
	}
	return game
}

func (t *Total) add(part Total) {
	t.Scratch, t.Handicap, t.Target = t.Scratch+part.Scratch, t.Handicap+part.Handicap, t.Target+part.Target
	t.Begun, t.Over = t.Begun || part.Begun, t.Over && part.Over
}

// series adds up the games that have begun. One that was forfeited adds nothing.
func series(games []Total) Total {
	all := Total{Over: true, Out: true}
	for _, g := range games {
		if g.Out {
			continue
		}
		if all.Out, all.Over = false, all.Over && g.Over; !g.Begun && !g.Over {
			continue
		}
		all.add(g)
		for place, score := range g.Scores {
			if place == len(all.Scores) {
				all.Scores = append(all.Scores, Score{Total: Total{Over: true}})
			}
			all.Scores[place].add(score.Total)
		}
	}
	for i := range all.Scores {
		all.Scores[i].Over = all.Scores[i].Over && all.Over
	}
	return all
}

// award gives out the points of every comparison.
func (m *Match) award(terms league.Terms) {
	odd, even := &m.Sides[0], &m.Sides[1]
	m.Complete = true
	for i := range odd.Games {
		m.compareTeams(terms, terms.Stakes.TeamGame, terms.Stakes.DuelGame, [2]*Total{&odd.Games[i], &even.Games[i]})
	}
	m.compareTeams(terms, terms.Stakes.TeamSeries, terms.Stakes.DuelSeries, [2]*Total{&odd.Series, &even.Series})
}

func (m *Match) compareTeams(terms league.Terms, team, duel league.Points, totals [2]*Total) {
	decided := totals[0].settled() && totals[1].settled() || terms.Awarded && (totals[0].Out || totals[1].Out)
	if m.Complete = m.Complete && decided; !decided && slices.ContainsFunc(totals[:], func(t *Total) bool { return !t.Begun && !t.settled() }) {
		return
	}
	m.compare(terms, team, decided, totals)
	places := max(len(totals[0].Scores), len(totals[1].Scores))
	if places == 0 {
		places = terms.LineUp
	}
	for place := 0; duel > 0 && place < places; place++ {
		var duellists [2]*Total
		for i, total := range totals {
			if duellists[i] = (&Total{Out: total.Out}); place < len(total.Scores) {
				duellists[i] = &total.Scores[place].Total
			}
		}
		m.compare(terms, duel, decided, duellists)
	}
}

// compare halves the points of a tie. Without an opponent, they must be earned by somebody who bowls.
func (m *Match) compare(terms league.Terms, stake league.Points, decided bool, totals [2]*Total) {
	for i, own := range totals {
		var points Points
		switch other := totals[1-i]; {
		case own.Out && other.Out:
			points.Unearned = stake
		case own.Out:
			points.Lost = stake
		case other.Out && (terms.Awarded || own.Begun && own.Scratch >= own.Target):
			points.Won = stake
		case other.Out:
			points.Unearned = stake
		case own.Pins() == other.Pins():
			points.Won, points.Lost = stake/2, stake/2
		case own.Pins() > other.Pins():
			points.Won = stake
		default:
			points.Lost = stake
		}
		side := &m.Sides[i]
		if own.Won, side.Standing = points.Won, side.Standing.plus(points); decided {
			side.Decided = side.Decided.plus(points)
		}
	}
}
