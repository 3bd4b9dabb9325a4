package sheets

import (
	"cmp"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/season"
)

// A Season is a league as it stood after a week, with names for its bowlers.
type Season struct {
	*season.Season
	Week  int
	Names func(events.PlayerID) string
}

func pointsValue(p league.Points) value { return value{numberKind, p.String()} }

func optionalValue(n int, has bool) value {
	if !has {
		return value{}
	}
	return numberValue(n)
}

// Standings are summed over the season, or over the week's part of a split one.
func (s Season) Standings(part bool) Export {
	e, span := Export{title: "Standings", header: strings.Fields("place team points lost unearned scratch total games high_game high_series")}, season.Span{First: 1, Last: s.Week}
	if part {
		span = s.PartSoFar(s.Week)
	}
	for _, st := range s.Season.Standings(span) {
		e.rows = append(e.rows, []value{
			numberValue(st.Place), textValue(s.TeamName(st.Team)), pointsValue(st.Won), pointsValue(st.Lost), pointsValue(st.Unearned),
			numberValue(st.Scratch), numberValue(st.Total), numberValue(st.Games), numberValue(st.HighGame), numberValue(st.HighSeries),
		})
	}
	return e
}

// Matches has a row for each side of each match that is complete. Its game is empty for a match of the whole night.
func (s Season) Matches() Export {
	e := Export{title: "Matches", header: strings.Fields("week date game lane team opponent scratch handicap total points status")}
	for week := 1; week <= s.Week; week++ {
		for _, m := range s.Season.Matches(week) {
			for i, side := range m.Sides {
				if side.Team == 0 || !m.Complete {
					continue
				}
				status := "bowled"
				if side.Series.Out {
					status = "forfeit"
				}
				e.rows = append(e.rows, []value{
					numberValue(week), {dateKind, s.DateBowled(week, side.Team)}, optionalValue(m.Game, m.Game != 0), numberValue(m.Lane + i),
					textValue(s.TeamName(side.Team)), textValue(s.TeamName(m.Sides[1-i].Team)), numberValue(side.Series.Scratch),
					numberValue(side.Series.Handicap), numberValue(side.Series.Pins()), pointsValue(side.Decided.Won), textValue(status),
				})
			}
		}
	}
	return e
}

// Averages has every bowler. The handicap is next week's.
func (s Season) Averages() Export {
	e := Export{title: "Averages", header: strings.Fields("name team book pins games average handicap high_game high_series")}
	for i := range len(s.Teams) + 1 {
		// The substitutes, who are team 0, come last.
		team, name := (i+1)%(len(s.Teams)+1), ""
		if team != 0 {
			name = s.TeamName(team)
		}
		for _, b := range s.Roster(team, max(s.Week, 1)) {
			f, next := s.Figures(b, 1, s.Week), s.Entering(b, s.Week+1)
			if _, listed := b.Listed(); !listed && f.Games == 0 {
				continue
			}
			e.rows = append(e.rows, []value{
				textValue(cmp.Or(s.Names(b.Player), season.Nameless)), textValue(name), optionalValue(b.Book, b.Book != 0), numberValue(f.Pins), numberValue(f.Games),
				optionalValue(f.Pins/max(f.Games, 1), f.Games > 0), optionalValue(s.Handicap(s.Week+1, next), next.Known()),
				optionalValue(f.HighGame, f.HighGame > 0), optionalValue(f.HighSeries, f.HighSeries > 0),
			})
		}
	}
	return e
}
