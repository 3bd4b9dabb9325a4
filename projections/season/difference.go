package season

import (
	"slices"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
)

// A Move is one figure that differs between two workings of a season. It is a player's, or else a team's.
type Move struct {
	Player events.PlayerID
	Team   int
	// What names the figure, as in "handicap".
	What          string
	Week          int
	Before, After string
}

// A Difference is what a change does to a season, up to some week.
type Difference struct {
	// Scores are the games that are themselves different.
	Scores []Move
	// Bowlers has the averages and handicaps that nights were bowled with, and the season's averages.
	Bowlers []Move
	// Points are those of single weeks, and Standings the points, pins and places after the last.
	Points, Standings []Move
}

// None reports whether nothing differs.
func (d Difference) None() bool {
	return len(d.Scores)+len(d.Bowlers)+len(d.Points)+len(d.Standings) == 0
}

func (m Move) from(before, after string) []Move {
	if m.Before, m.After = before, after; before == after {
		return nil
	}
	return []Move{m}
}

func (m Move) of(what string, before, after int) []Move {
	m.What = what
	return m.from(strconv.Itoa(before), strconv.Itoa(after))
}

// Compare finds what differs up to a week.
func Compare(before, after *Season, last int) (d Difference) {
	last = min(last, len(before.Weeks), len(after.Weeks))
	compared := map[events.PlayerID]bool{}
	for _, b := range slices.Concat(after.bowlers, before.bowlers) {
		if player := after.Who(b.Player); !compared[player] {
			compared[player] = true
			d.compareBowler(before, after, b.Player, last)
		}
	}
	for week := 1; week <= last; week++ {
		was, now := before.pointsIn(week), after.pointsIn(week)
		for team := 1; team < min(len(was), len(now)); team++ {
			d.Points = append(d.Points, Move{Team: team, What: "points", Week: week}.from(was[team].String(), now[team].String())...)
		}
	}
	was := before.Standings(before.PartSoFar(last))
	for _, now := range after.Standings(after.PartSoFar(last)) {
		if i := slices.IndexFunc(was, func(st Standing) bool { return st.Team == now.Team }); i >= 0 {
			move := Move{Team: now.Team, What: "points"}
			d.Standings = slices.Concat(d.Standings, move.from(was[i].Won.String(), now.Won.String()),
				move.of("place", was[i].Place, now.Place), move.of("pins with handicap", was[i].Total, now.Total))
		}
	}
	return d
}

func (s *Season) pointsIn(week int) []league.Points {
	points := make([]league.Points, len(s.Teams)+1)
	for _, m := range s.Matches(week) {
		for _, side := range m.Sides {
			if m.Complete {
				points[side.Team] += side.Decided.Won
			}
		}
	}
	return points
}

func (d *Difference) compareBowler(before, after *Season, player events.PlayerID, last int) {
	was, now := before.Bowler(player), after.Bowler(player)
	if was == nil {
		was = &Bowler{}
	} else if now == nil {
		now = &Bowler{}
	}
	player = after.Who(player)
	for i, o := range slices.Concat(now.Outings, was.Outings) {
		old, current := was.outing(o.Week, o.Team), now.outing(o.Week, o.Team)
		if o.Week > last || i >= len(now.Outings) && current != nil {
			continue
		}
		move := Move{Player: player, Team: o.Team, Week: o.Week}
		for game := range o.Lines {
			move.What = "game " + strconv.Itoa(game+1)
			d.Scores = append(d.Scores, move.from(old.written(game), current.written(game))...)
		}
		if old != nil && current != nil && old.Average.Known() && current.Average.Known() {
			d.Bowlers = slices.Concat(d.Bowlers, move.of("average", old.Average.Value, current.Average.Value),
				move.of("handicap", before.Handicap(o.Week, old.Average), after.Handicap(o.Week, current.Average)))
		}
	}
	if old, current := before.Figures(was, 1, last).Average(), after.Figures(now, 1, last).Average(); old != nil && current != nil {
		d.Bowlers = append(d.Bowlers, Move{Player: player}.of("season's average", *old, *current)...)
	}
}

// NoScore is how a Move shows a game that has none.
const NoScore = "none"

func (o *Outing) written(game int) string {
	if o == nil || game >= len(o.Lines) || o.Lines[game] == nil || o.Lines[game].Kind == Bowling {
		return NoScore
	}
	return o.Lines[game].Written()
}

// Written is a line as a recap has it: 180, i173 for the team only, b or b140 for a blind, and v or v120 for a vacancy.
func (l Line) Written() string {
	mark, pins := [...]string{TeamOnly: "i", Blind: "b", Stopped: "b", Vacant: "v"}[l.Kind], ""
	if l.Kind == Bowled || l.Kind == TeamOnly || l.Stated {
		pins = strconv.Itoa(l.Pins)
	}
	return mark + pins
}

// KeptAverages are those that would keep the handicaps of the other weeks' nights as they were bowled, where a change would move them.
func KeptAverages(before, after *Season, week int) (kept []league.Average) {
	for _, b := range before.bowlers {
		for _, o := range b.Outings {
			now := after.Bowler(b.Player)
			begun := slices.ContainsFunc(before.MatchesOf(o.Week, o.Team), (*Match).Begun)
			if o.Week == week || now == nil || !begun || !o.Average.Known() || o.Average.Provisional {
				continue
			}
			if current := now.outing(o.Week, o.Team); current != nil && current.Average.Value != o.Average.Value {
				kept = append(kept, league.Average{Week: o.Week, Player: b.FirstID(), Average: o.Average.Value})
			}
		}
	}
	return kept
}
