package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/projections/season"
	"github.com/scorehall/scorehall/views"
)

// A table is a list of names with figures. On a phone, its wide columns go under each name.
type table struct {
	ID, Caption string
	// Names heads the column of names. Placed puts one of places before it.
	Names   string
	Placed  bool
	Columns []column
	Rows    []row
	// Terse leaves the wide columns off a phone altogether.
	Terse bool
}

type column struct {
	// Short heads it, and Long says what that stands for.
	Short, Long string
	Wide        bool
}

type row struct {
	Place, Name, Link, Badge string
	Cells                    []string
	Own                      bool
}

// brief is a row's wide cells in a line.
func (t table) brief(r row) string {
	var parts []string
	for i, c := range t.Columns {
		if c.Wide && r.Cells[i] != "" && !t.Terse {
			parts = append(parts, c.Short+"\u00a0"+r.Cells[i])
		}
	}
	return strings.Join(parts, " · ")
}

func (t table) terse() table {
	t.Terse = true
	return t
}

// without leaves out the columns that have these short headings.
func (t table) without(headings ...string) table {
	for _, heading := range headings {
		i := slices.IndexFunc(t.Columns, func(c column) bool { return c.Short == heading })
		t.Columns = slices.Delete(t.Columns, i, i+1)
		for r := range t.Rows {
			t.Rows[r].Cells = slices.Delete(t.Rows[r].Cells, i, i+1)
		}
	}
	return t
}

// lineUpFigures are the sums of the averages and handicaps that a team's regulars enter a week with. A vacancy counts at its score.
func (s Scene) lineUpFigures(team, week int) (average, handicap int) {
	terms, regulars := s.Terms(week), s.Regulars(team, week)
	for _, b := range regulars {
		entering := s.Entering(b, week)
		average, handicap = average+entering.Value, handicap+s.Handicap(week, entering)
	}
	vacant := terms.LineUp - len(regulars)
	return average + vacant*terms.VacancyScore, handicap + vacant*terms.Handicap(terms.VacancyScore)
}

func (s Scene) standings(id, caption string, span season.Span) table {
	t := table{ID: id, Caption: caption, Names: "Team", Placed: true, Columns: []column{
		{"Won", "Points won", false}, {"Lost", "Points lost", false}, {"Unearned", "Points that nobody earned", true},
		{"Avg", "The regular line-up's average", true}, {"Hcp", "The regular line-up's handicap", true},
		{"Scratch", "Pins without handicap", true}, {"Pins", "Pins with handicap", false}, {"HG", "High game", true}, {"HS", "High series", true},
	}}
	unearned, own := false, s.own()
	for _, st := range s.Standings(span) {
		r := row{Place: views.PlaceName(st.Place, st.Tied), Name: s.TeamName(st.Team), Link: s.teamAddress(st.Team), Own: st.Team == own}
		average, handicap := s.lineUpFigures(st.Team, span.Last+1)
		if !s.Teams[st.Team-1].In(max(span.Last, 1)) {
			r.Badge, average, handicap = "Left", 0, 0
		} else if r.Own {
			r.Badge = "Your team"
		}
		r.Cells = []string{
			st.Won.String(), st.Lost.String(), "", positive(average), positive(handicap),
			strconv.Itoa(st.Scratch), strconv.Itoa(st.Total), positive(st.HighGame), positive(st.HighSeries),
		}
		if st.Unearned > 0 {
			r.Cells[2], unearned = st.Unearned.String(), true
		}
		t.Rows = append(t.Rows, r)
	}
	if !unearned {
		t = t.without("Unearned")
	}
	if s.Terms(span.Last).Scratch() {
		t = t.without("Hcp", "Scratch")
	}
	return t
}

// allStandings are those of the week's part, and in a later part those of the whole season too.
func (s Scene) allStandings(week int) []table {
	part := s.PartSoFar(week)
	if s.Parts() == 1 {
		return []table{s.standings("standings", "Standings", part)}
	}
	number, _, _ := s.Part(week)
	tables := []table{s.standings("standings", fmt.Sprintf("Standings, part %d of %d", number, s.Parts()), part)}
	if number > 1 {
		tables = append(tables, s.standings("season-standings", "The whole season", season.Span{First: 1, Last: week}))
	}
	return tables
}

// written is a bowler's games in one week.
func written(b *season.Bowler, week int) string {
	var games []string
	for _, o := range b.Outings {
		for _, line := range o.Lines {
			if o.Week == week && line != nil && line.Kind != season.Bowling {
				games = append(games, line.Written())
			}
		}
	}
	return strings.Join(games, " ")
}

// roster is a team's after a week, or with team 0 the substitutes.
func (s Scene) roster(team, week int) table {
	t := table{ID: fmt.Sprint("roster-", team), Caption: s.rosterTitle(team), Names: "Bowler", Columns: []column{
		{"Avg", "Average", false}, {"Book", "The book average, while it counts", true}, {"Hcp", "Next handicap", false}, {"Pins", "Pins", true}, {"Gms", "Games", true},
		{"HG", "High game", true}, {"HS", "High series", true}, {fmt.Sprint("Week\u00a0", week), "The week's games", true},
	}}
	for _, b := range s.Roster(team, min(week+1, len(s.Weeks))) {
		f, next := s.Figures(b, 1, week), s.Entering(b, week+1)
		if _, listed := b.Listed(); !listed && f.Games == 0 {
			continue
		}
		average, book, handicap := "", "", ""
		if f.Games > 0 {
			average = strconv.Itoa(*f.Average())
		}
		if next.Source == season.FromBook {
			book = strconv.Itoa(next.Value)
		}
		if next.Known() {
			handicap = strconv.Itoa(s.Handicap(week+1, next))
		}
		t.Rows = append(t.Rows, row{
			Name: s.name(b.Player), Link: s.bowlerAddress(b.Player), Own: b == s.Bowler(s.Me),
			Cells: []string{average, book, handicap, positive(f.Pins), positive(f.Games), positive(f.HighGame), positive(f.HighSeries), written(b, week)},
		})
	}
	if week == 0 {
		t = t.without(t.Columns[len(t.Columns)-1].Short)
	}
	if s.Terms(week + 1).Scratch() {
		t = t.without("Hcp")
	}
	return t
}

// rosters has every team's that has a bowler, and then the substitutes.
func (s Scene) rosters(week int) (tables []table) {
	for _, team := range append(s.TeamsIn(min(week+1, len(s.Weeks))), 0) {
		if t := s.roster(team, week); len(t.Rows) > 0 {
			tables = append(tables, t)
		}
	}
	return tables
}

// nights is a bowler's season, week by week.
func (s Scene) nights(b *season.Bowler) table {
	t := table{ID: "nights", Caption: "Week by week", Names: "Week", Columns: []column{
		{"Games", "Games", false}, {"Series", "Series", false}, {"Avg", "The average for that night", true}, {"Hcp", "The handicap for that night", true},
	}}
	for _, o := range b.Outings {
		if !s.hasBegun(o) {
			continue
		}
		r := row{Name: fmt.Sprintf("Week %d, for %s", o.Week, s.TeamName(o.Team)), Link: s.weekAddress(o.Week), Cells: make([]string, len(t.Columns))}
		if matches := s.MatchesOf(o.Week, o.Team); len(matches) == 1 {
			r.Link = s.matchAddress(matches[0])
		}
		if r.Cells[0], r.Cells[1] = written(&season.Bowler{Outings: []*season.Outing{o}}, o.Week), positive(o.Pins); o.Average.Known() {
			r.Cells[2], r.Cells[3] = strconv.Itoa(o.Average.Value), strconv.Itoa(s.Handicap(o.Week, o.Average))
		}
		t.Rows = append(t.Rows, r)
	}
	return t
}

func (s Scene) hasBegun(o *season.Outing) bool {
	return slices.ContainsFunc(o.Lines, func(l *season.Line) bool { return l != nil && l.Kind != season.Bowling })
}

// fixtures is a team's season, match by match.
func (s Scene) fixtures(team int) table {
	t := table{ID: "fixtures", Caption: "Matches", Names: "Week and opponent", Columns: []column{{"On", "Date", true}, {"Lane", "Lane", false}, {"Points", "Points", false}}}
	for week := 1; week <= len(s.Weeks); week++ {
		date := day(s.DateBowled(week, team))
		if len(s.Matches(week)) == 0 && s.Weeks[week-1].Position {
			t.Rows = append(t.Rows, row{Name: fmt.Sprintf("%d. Position round", week), Link: s.weekAddress(week), Cells: []string{date, "", ""}})
		}
		for _, m := range s.MatchesOf(week, team) {
			own, other := m.Result(team)
			r := row{Name: fmt.Sprintf("%d. %s", week, s.TeamName(other.Team)), Link: s.matchAddress(m), Cells: []string{date, strconv.Itoa(laneOf(m.Match, team)), ""}}
			if m.Complete {
				r.Cells[2] = own.Decided.Won.String() + "–" + other.Decided.Won.String()
			}
			t.Rows = append(t.Rows, r)
		}
	}
	return t
}

func laneOf(m league.Match, team int) int { return m.Lane + slices.Index([]int{m.Odd, m.Even}, team) }
