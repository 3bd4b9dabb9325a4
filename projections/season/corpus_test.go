package season

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
)

// A published game is a row of running-averages.csv.
type published struct {
	week, team, game                      int
	scheduled, bowled, name, cell, before string
}

func readPublished(t *testing.T) map[string][]published {
	t.Helper()
	folder := os.Getenv("SCOREHALL_CORPUS")
	if folder == "" {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data")
	}
	text, err := os.ReadFile(filepath.Join(folder, "leagues", "running-averages.csv"))
	want(t, "the error", err, nil)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	want(t, "the error", err, nil)
	seasons := map[string][]published{}
	for _, row := range rows[1:] {
		g := published{scheduled: row[2], bowled: row[3], team: 1 + slices.Index([]string{"Alders", "Beeches"}, row[4]), name: strings.ReplaceAll(row[5], " ", ""), before: row[10]}
		g.week, _ = strconv.Atoi(row[1])
		g.game, _ = strconv.Atoi(row[7])
		g.cell = map[string]string{"bowled": row[9], "blind": "b", "vacant": "v"}[row[6]]
		seasons[row[0]] = append(seasons[row[0]], g)
	}
	return seasons
}

func clubOf(t *testing.T, games []published) *club {
	t.Helper()
	start := league.Start{Name: "Sample League", Terms: league.UsualTerms(4), Teams: []league.Roster{{Name: "A"}, {Name: "B"}}}
	recaps := map[int][]string{}
	for _, g := range games {
		start.Weeks = append(start.Weeks, make([]league.Week, max(g.week-len(start.Weeks), 0))...)
		if start.Weeks[g.week-1].Date = g.scheduled; recaps[g.week] == nil {
			recaps[g.week] = make([]string, 2)
		}
		recaps[g.week][g.team-1] += ";" + g.name + strings.Repeat(" -", g.game-1) + " " + g.cell
	}
	for i := range start.Weeks {
		if start.Weeks[i].Date == "" {
			start.Weeks[i].Date = start.Weeks[i-1].Date
		}
	}
	c := startClub(t, start)
	for week, sides := range recaps {
		c.bowl(week, strings.TrimPrefix(sides[0], ";"), strings.TrimPrefix(sides[1], ";"))
	}
	for _, g := range games {
		c.amend(league.MatchDated{Week: g.week, Teams: []int{g.team}, Date: g.bowled})
	}
	return c
}

func TestThePublishedRunningAverages(t *testing.T) {
	agree, differ := map[string]bool{}, map[string]bool{}
	for name, games := range readPublished(t) {
		s := clubOf(t, games).season()
		for _, g := range games {
			if g.before == "" || g.cell == "v" {
				continue
			}
			night := fmt.Sprint(name, " ", g.week, " ", g.name)
			if average := s.Bowler(events.PlayerID(g.name)).outing(g.week, g.team).Average; strconv.Itoa(average.Value) == g.before {
				agree[night] = true
			} else {
				differ[night] = true
			}
		}
	}
	want(t, "the averages that agree", len(agree), 278)
	// One lacks its earlier games, and the other was published a pin off.
	want(t, "the others", fmt.Sprint(differ), "map[year 19 OzRushby:true year 30 FayYarrow:true]")
}
