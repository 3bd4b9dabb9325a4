package leagues

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/internal/forms"
	"github.com/scorehall/scorehall/handlers/seasons"
)

// fillCalendar describes the weeks of a season from one on.
func fillCalendar(form *forms.Form, s *league.Setup, from int) {
	var off, positions, splits []string
	for week := from; week <= len(s.Weeks); week++ {
		w := s.Weeks[week-1]
		if w.Position {
			positions = append(positions, strconv.Itoa(week))
		}
		if w.NewPart {
			splits = append(splits, strconv.Itoa(week))
		}
		for date := seasons.Later(w.Date, 1); week < len(s.Weeks) && seasons.Later(date, 1) <= s.Weeks[week].Date && len(off) < league.MaxWeeks; date = seasons.Later(date, 1) {
			off = append(off, date)
		}
	}
	date := seasons.Later(s.Weeks[len(s.Weeks)-1].Date, 1)
	if from <= len(s.Weeks) {
		date = s.Weeks[from-1].Date
		fill(form, "weeks", strconv.Itoa(len(s.Weeks)))
	}
	fill(form, "date", date, "first_lane", strconv.Itoa(seasons.FirstLane(s)), "off", strings.Join(off, ", "),
		"position_rounds", strings.Join(positions, ", "), "splits", strings.Join(splits, ", "))
	if slices.ContainsFunc(s.Weeks[0].Matches, func(m league.Match) bool { return m.Game != 0 }) {
		fill(form, "per_game", "1")
	}
}

// unopened is the week after the last that has been opened.
func (d draft) unopened() int {
	week := len(d.Weeks)
	for week > 0 && d.League.Night(week) == "" {
		week--
	}
	return week + 1
}

func fillSchedule(d draft) {
	fill(d.form, "week", strconv.Itoa(d.unopened()))
	fillCalendar(d.form, d.Setup, d.unopened())
}

func readSchedule(d draft) league.Change {
	from := d.form.Int("week", d.unopened())
	if from < d.unopened() {
		d.form.Fail(events.Invalidf("Week %d has been opened, so the schedule can be made again from week %d. An open week can be changed on its own page.", d.unopened()-1, d.unopened()).In("week"))
	}
	teams := d.TeamsIn(from)
	calendar := readCalendar(d.form, from, len(teams), d.Terms(from).Games)
	change := league.WeeksScheduled{From: from, Last: true, Why: d.why()}
	if calendar.Until != from-1 {
		weeks, err := calendar.Weeks(teams)
		d.form.Fail(err)
		change.Weeks = weeks
	}
	return change
}

func fillWeek(d draft) {
	week, values := d.week(), d.form.Values()
	w, matches := d.Weeks[week-1], d.Setup.Matches(week)
	if fill(d.form, "week", strconv.Itoa(week), "date", w.Date); w.Position && len(matches) == 0 {
		fill(d.form, "pairing", "position")
	}
	if w.NewPart {
		fill(d.form, "new_part", "1")
	}
	name := func(team int) string {
		if team == 0 {
			return ""
		}
		return d.TeamName(team)
	}
	// There is room for every team, and for one match more.
	last := league.Match{Lane: seasons.FirstLane(d.Setup) - 2}
	for i := range max(len(matches), (len(d.TeamsIn(week))+1)/2) + 1 {
		if last = (league.Match{Game: last.Game, Lane: last.Lane + 2}); i < len(matches) {
			last = matches[i]
		}
		values.Add("lane", strconv.Itoa(last.Lane))
		values.Add("odd", name(last.Odd))
		values.Add("even", name(last.Even))
		if last.Game != 0 {
			values.Add("match_game", strconv.Itoa(last.Game))
		}
	}
}

func readWeek(d draft) league.Change {
	number := d.week()
	was := d.Weeks[number-1]
	week := league.Week{Date: cmp.Or(d.form.Text("date"), was.Date), NewPart: d.form.Ticked("new_part") && number > 1, Position: true}
	switch d.form.Text("pairing") {
	case "draw":
		week.Matches = d.PositionRound(number, seasons.FirstLane(d.Setup))
	case "position":
	default:
		week.Matches = d.listedMatches()
		week.Position = was.Position && len(week.Matches) > 0
	}
	return league.WeeksScheduled{From: number, Weeks: []league.Week{week}, Why: d.why()}
}

func (d draft) listedMatches() (matches []league.Match) {
	games := d.form.Ints("match_game")
	for i, lane := range d.form.Ints("lane") {
		team := func(field string) int {
			name := events.Tidy(d.form.TextAt(field, i))
			if d.TeamCalled(name) == 0 && name != "" && !strings.EqualFold(name, "bye") {
				d.form.Fail(events.Invalidf("There is no team called %.40s.", name).InRow(field, i+1))
			}
			return d.TeamCalled(name)
		}
		m := league.Match{Lane: lane, Odd: team("odd"), Even: team("even")}
		if i < len(games) {
			m.Game = games[i]
		}
		if m.Odd != 0 || m.Even != 0 {
			matches = append(matches, m)
		}
	}
	return matches
}

func fillMatch(d draft) {
	if m := matchOf(d.Scene, d.form); m != nil {
		fill(d.form, "week", strconv.Itoa(m.Week), "date", d.DateBowled(m.Week, d.team()), "lane", strconv.Itoa(m.Lane), "forfeited", strconv.Itoa(m.Game))
	}
}

func readPair(d draft) league.Change {
	moved := matchOf(d.Scene, d.form)
	if moved == nil {
		return nil
	}
	week, lane := d.Weeks[moved.Week-1], d.form.Int("lane", 0)
	week.Matches = d.Setup.Matches(moved.Week)
	for i, m := range week.Matches {
		if m == moved.Match {
			week.Matches[i].Lane = lane
		} else if m.Game == moved.Game && m.Lane == lane {
			week.Matches[i].Lane = moved.Lane
		}
	}
	slices.SortStableFunc(week.Matches, league.Match.Compare)
	return league.WeeksScheduled{From: moved.Week, Weeks: []league.Week{week}, Why: d.why()}
}

func readDate(d draft) league.Change {
	m := matchOf(d.Scene, d.form)
	if m == nil {
		return nil
	}
	teams := []int{d.form.Int("who", 0)}
	if teams[0] == 0 {
		teams = slices.DeleteFunc([]int{m.Odd, m.Even}, func(team int) bool { return team == 0 })
	}
	return league.MatchDated{Week: m.Week, Teams: teams, Date: d.form.Text("date"), Why: d.why()}
}

func fillCancellation(d draft) { fill(d.form, "date", seasons.Later(d.Weeks[len(d.Weeks)-1].Date, 1)) }

// readCancellation notes the date in the form, so that a confirmation which is sent twice cancels one night.
func readCancellation(d draft) league.Change {
	week := d.week()
	if d.form.Text("step") == "preview" {
		d.form.Values().Set("cancelled", d.Weeks[week-1].Date)
	}
	fillCancellation(d)
	for later := week; later <= len(d.Weeks); later++ {
		for _, m := range d.Matches(later) {
			if m.Complete && m.Begun() && d.DateBowled(later, cmp.Or(m.Odd, m.Even)) == d.Weeks[later-1].Date {
				d.form.Fail(events.Invalidf("A match of week %d has been bowled on its date, so that can't move. If it was bowled early, record that first.", later).In("week"))
			}
		}
	}
	return league.NightCancelled{Week: week, Date: cmp.Or(d.form.Text("cancelled"), d.Weeks[week-1].Date), Ends: d.form.Text("date"), Why: d.why()}
}
