package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

func (s Scene) matchAddress(m *season.Match) string { return s.of(address.Match, m) }

// A card is one side of a match as a recap has it: a row for each bowler, and then the sums.
type card struct {
	Team          int
	Name          string
	Bowlers, Sums []cardRow
}

type cardRow struct {
	Name, Link, Note string
	// Cells has one for each game, and then the series.
	Cells []cardCell
}

type cardCell struct {
	Text string
	// Won says that it has taken a point, or a part of one. Open says that it can still change.
	Won, Open bool
}

func (s Scene) card(m *season.Match, side season.Result, blank bool) card {
	c := card{Team: side.Team, Name: s.TeamName(side.Team), Bowlers: s.cardBowlers(m, side, blank)}
	handicapped := !s.Terms(m.Week).Scratch()
	sum := func(name string, cell func(season.Total) cardCell) {
		row := cardRow{Name: name}
		for _, total := range append(slices.Clone(side.Games), side.Series) {
			if blank || !total.Begun && (!total.Over || total.Out) {
				row.Cells = append(row.Cells, cardCell{})
			} else {
				row.Cells = append(row.Cells, cell(total))
			}
		}
		c.Sums = append(c.Sums, row)
	}
	if handicapped {
		sum("Scratch", func(t season.Total) cardCell { return cardCell{Text: strconv.Itoa(t.Scratch)} })
		sum("Handicap", func(t season.Total) cardCell { return cardCell{Text: strconv.Itoa(t.Handicap)} })
		for i, g := range side.Games {
			if !m.Provisional {
				c.Sums[1].Cells[i].Text = positive(g.Handicap)
			}
		}
	}
	sum("Total", func(t season.Total) cardCell {
		return cardCell{Text: strconv.Itoa(t.Pins()), Won: t.Won > 0, Open: !t.Over}
	})
	sum("Points", func(t season.Total) cardCell {
		won := t.Won
		for _, score := range t.Scores {
			won += score.Won
		}
		if t.Out {
			return cardCell{Text: "Forfeit"}
		}
		return cardCell{Text: won.String(), Open: !t.Over}
	})
	return c
}

// cardBowlers are those of the night, or before it the regulars.
func (s Scene) cardBowlers(m *season.Match, side season.Result, blank bool) (rows []cardRow) {
	if side.Lane == 0 {
		for _, b := range s.Regulars(side.Team, m.Week) {
			rows = append(rows, cardRow{
				Name: s.name(b.Player), Link: s.bowlerAddress(b.Player), Cells: make([]cardCell, len(side.Games)+1),
				Note: s.averageNote(m.Week, s.Entering(b, m.Week)),
			})
		}
		return rows
	}
	var entries, series []int
	for game, g := range side.Games {
		for _, score := range g.Scores {
			i := slices.Index(entries, score.Entry)
			if i < 0 {
				i, entries, series = len(rows), append(entries, score.Entry), append(series, 0)
				rows = append(rows, cardRow{Name: s.name(score.Player), Note: s.Note(m.Week, score), Cells: make([]cardCell, len(side.Games)+1)})
			}
			if score.Player != "" {
				rows[i].Link = s.bowlerAddress(score.Player)
			}
			if blank || !score.Begun && !score.Over {
				continue
			}
			// The blind of a later game is known before it counts.
			if g.Begun || g.Over {
				series[i] += score.Scratch
			}
			mark := strings.TrimRight(score.Written(), "0123456789")
			rows[i].Cells[game] = cardCell{Text: mark + strconv.Itoa(score.Scratch), Won: score.Won > 0, Open: !score.Over}
			rows[i].Cells[len(side.Games)].Text = strconv.Itoa(series[i])
		}
	}
	return rows
}

// Note goes under a bowler's name, and has their average and handicap for the night.
func (s Scene) Note(week int, score season.Score) string {
	if score.Kind == season.Vacant && !s.Terms(week).Scratch() {
		return fmt.Sprint("hcp ", score.Handicap)
	} else if score.Kind == season.Vacant {
		return ""
	}
	return s.averageNote(week, score.Average)
}

func (s Scene) averageNote(week int, average season.Average) string {
	note := fmt.Sprint("avg ", average.Value)
	switch {
	case !average.Known():
		return "no average yet"
	case average.Source == season.FromBook:
		note = fmt.Sprint("book ", average.Value)
	}
	if !s.Terms(week).Scratch() {
		note += fmt.Sprint(", hcp ", s.Handicap(week, average))
	}
	if average.Provisional {
		note += " so far"
	}
	return note
}

// stage says in a few words how far along a match is.
func (s Scene) stage(m *season.Match) string {
	for _, side := range m.Sides {
		if date := s.Weeks[m.Week-1].Date; side.Team != 0 && !side.Series.Over && s.DateBowled(m.Week, side.Team) != date && !side.Series.Begun {
			return fmt.Sprintf("%s on %s", s.TeamName(side.Team), day(s.DateBowled(m.Week, side.Team)))
		}
	}
	switch odd, even := m.Sides[0], m.Sides[1]; {
	case m.Complete && (odd.Team != 0 && odd.Series.Out || even.Team != 0 && even.Series.Out):
		return "Forfeit"
	case m.Complete:
		return "Finished"
	case !m.Begun():
		return "To be bowled"
	case odd.Series.Over && !even.Series.Begun:
		return "Waiting for " + s.TeamName(even.Team)
	case even.Series.Over && !odd.Series.Begun:
		return "Waiting for " + s.TeamName(odd.Team)
	}
	return fmt.Sprint("Game ", m.First+m.Playing())
}

// needs says how many pins would turn the game that is being bowled, and in the last game the series.
func (s Scene) needs(m *season.Match) (words []string) {
	if m.Complete || !m.Begun() {
		return nil
	}
	game, stakes := m.Playing(), s.Terms(m.Week).Stakes
	for i, own := range m.Sides {
		other, name := m.Sides[1-i], s.TeamName(own.Team)
		if pins := season.Needs(own.Games[game], other.Games[game]); pins > 0 && stakes.TeamGame > 0 && (own.Games[game].Begun || other.Games[game].Begun) {
			words = append(words, fmt.Sprintf("%s need %s for game %d.", name, views.Count(pins, "more pin"), m.First+game))
		}
		if last := len(own.Games) - 1; game == last && last > 0 && stakes.TeamSeries > 0 && own.Games[last].Begun && (other.Games[last].Begun || other.Series.Out) {
			if pins := season.Needs(own.Series, other.Series); pins > 0 {
				words = append(words, fmt.Sprintf("%s need %s for the series.", name, views.Count(pins, "more pin")))
			}
		}
	}
	return words
}

func (s Scene) scoreLine(m *season.Match) string {
	return fmt.Sprintf("%s %s, %s %s", s.TeamName(m.Odd), m.Sides[0].Standing.Won, s.TeamName(m.Even), m.Sides[1].Standing.Won)
}

// Match has both teams with handicap, the points as they stand, and the pins needed.
func Match(s Scene, m *season.Match) Page {
	page := s.page(s.versus(m.Match), s.match(m))
	page.Say = s.scoreLine(m) + ". " + s.stage(m) + "."
	return page
}

func (s Scene) mayScore(m *season.Match) bool {
	night := s.Night(m.Week)
	return night != nil && !night.Final && (s.Keeper || s.holds(m.Odd) || s.holds(m.Even))
}

func sides(m *season.Match) []season.Result {
	return slices.DeleteFunc(slices.Clone(m.Sides[:]), func(side season.Result) bool { return side.Team == 0 })
}

// handicapSum works a handicap out in words.
func handicapSum(t league.Terms, average int) string {
	handicap := t.Handicap(average)
	uncapped := t
	switch uncapped.Cap = 0; {
	case average >= t.Basis:
		return fmt.Sprintf("That is not below %d, so there is no handicap.", t.Basis)
	case uncapped.Handicap(average) > handicap:
		return fmt.Sprintf("%s of (%d − %d) is %d, which is over the limit, so the handicap is %d.", percentWords(t.Percent), t.Basis, average, uncapped.Handicap(average), handicap)
	}
	return fmt.Sprintf("%s of (%d − %d) = a handicap of %d.", percentWords(t.Percent), t.Basis, average, handicap)
}

// query puts an item of the checklist in words, with the way to deal with it.
func (s Scene) query(q season.Query) (words, action, link string) {
	name, team, recap := s.name(q.Player), s.TeamName(q.Team), address.Recap.In(s.Subject, q.Week, q.Team, 0)
	if q.Match != nil {
		recap = s.of(address.Recap, q.Match)
	}
	switch q.Oddity {
	case season.NotIn:
		return fmt.Sprintf("%s, %s: not in.", where(q.Match.Match), s.versus(q.Match.Match)), "Type the recap", recap
	case season.Owed:
		return fmt.Sprintf("A make-up is owed from week %d: %s.", q.Week, s.versus(q.Match.Match)), "The match", s.matchAddress(q.Match)
	case season.Provisional:
		return fmt.Sprintf("%s (%s) has a provisional average until their games are over.", name, team), "The recap", recap
	case season.Illegal:
		return fmt.Sprintf("%s have %d present in game %d, and a legal line-up needs %d.", team, q.Figure, q.Game, q.Expected), "The match", s.matchAddress(q.Match)
	case season.FarFromAverage:
		return fmt.Sprintf("%s (%s) has %d in game %d, against an average of %d.", name, team, q.Figure, q.Game, q.Expected), "The recap", recap
	case season.Unlisted:
		return fmt.Sprintf("%s bowled for %s and is on no list, so counts as a substitute with no book.", name, team), "The team", s.teamAddress(q.Team)
	case season.Twice:
		return fmt.Sprintf("%s bowls the same game for two teams on one date.", name), "The recap", recap
	}
	return fmt.Sprintf("%s has scores for %s, who have no match. They count only for the average.", name, team), "The team", s.teamAddress(q.Team)
}
