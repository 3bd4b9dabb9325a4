package e2e

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A realGame is one from the reference data, with the total that was recorded for it.
type realGame struct {
	frames []string
	total  int
}

func realGames(t *testing.T) (games []realGame) {
	t.Helper()
	folder := os.Getenv("SCOREHALL_CORPUS")
	if folder == "" {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data")
	}
	text, err := os.ReadFile(filepath.Join(folder, "data", "college-games.tsv"))
	must(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		marks, totals, _ := strings.Cut(strings.TrimSpace(line), "\t")
		total, err := strconv.Atoi(totals[strings.LastIndex(totals, " ")+1:])
		must(t, err)
		games = append(games, realGame{frames: strings.Fields(marks), total: total})
	}
	return games
}

func TestAWholeEveningWithMistakesAndAKill(t *testing.T) {
	t.Parallel()
	const lanes, onLane, series = 6, 4, 3
	recorded := realGames(t)
	gameOf := func(entry, game int) realGame { return recorded[(entry*series+game)*7] }
	average := func(entry int) int { return 150 + entry*3 }

	s := startSite(t)
	organiser := s.firstOrganiser()
	var roster strings.Builder
	for entry := 1; entry <= lanes*onLane; entry++ {
		fmt.Fprintf(&roster, "Sample %d\tTeam %d\t%d\n", entry, (entry-1)/onLane+1, average(entry))
	}
	game := organiser.SetUp(roster.String(), strings.Fields("format teams scoring handicap games 3 lanes 6")...)
	judges := []*visitor{organiser.Appoint(game, "Jo Sample"), organiser.Appoint(game, "Jay Sample")}

	// On each lane, the first bowler's fourth frame of game 2 is entered as 11,
	// and the next two have each other's first frame of game 3.
	entered := func(entry, game, frame int) string {
		switch place := (entry - 1) % onLane; {
		case place == 0 && game == 2 && frame == 4:
			return "11"
		case place == 1 && game == 3 && frame == 1:
			entry++
		case place == 2 && game == 3 && frame == 1:
			entry--
		}
		return gameOf(entry, game).frames[frame-1]
	}
	var scoring sync.WaitGroup
	var count atomic.Int32
	halfway, errs := make(chan struct{}), make([]error, lanes)
	for lane, scorer := range organiser.Scorers(game) {
		var balls []string
		for turn := range series * 10 * onLane {
			balls = append(balls, strings.Split(entered(lane*onLane+turn%onLane+1, turn/onLane/10+1, turn/onLane%10+1), "")...)
		}
		scoring.Go(func() {
			errs[lane] = scorer.KeepScore(fmt.Sprint(game, "/rolls?lane=", lane+1), "1", balls, func() {
				if count.Add(1) == 600 {
					close(halfway)
				}
			})
		})
	}
	select {
	case <-halfway:
		s.restart()
	case <-time.After(3 * patience):
		t.Error("the lanes did not get halfway")
	}
	scoring.Wait()
	must(t, cmp.Or(errs...))

	for lane := range lanes {
		first, judge := lane*onLane+1, judges[lane%2]
		judge.Post(game+"/corrections", "bowler", fmt.Sprint(first), "game", "2", "frame", "4", "balls", gameOf(first, 2).frames[3], "reason", "Mis-keyed").Next()
		if gameOf(first+1, 3).frames[0] != gameOf(first+2, 3).frames[0] {
			judge.Mend(game, "/swaps", "bowler", fmt.Sprint(first+1), "other", fmt.Sprint(first+2), "game", "3", "frame", "1")
		}
	}
	judges[0].Post(game + "/finalise").Next()
	s.restart()

	type result struct{ entry, scratch, total int }
	var results []result
	teams := make([]result, lanes)
	for entry := 1; entry <= lanes*onLane; entry++ {
		r := result{entry: entry, scratch: gameOf(entry, 1).total + gameOf(entry, 2).total + gameOf(entry, 3).total}
		r.total = r.scratch + series*(max(220-average(entry), 0)*9/10)
		results = append(results, r)
		team := &teams[(entry-1)/onLane]
		team.entry, team.total = (entry-1)/onLane+1, team.total+r.total
	}
	var rows, teamRows []string
	byTotal := func(a, b result) int { return b.total - a.total }
	slices.SortStableFunc(results, byTotal)
	slices.SortStableFunc(teams, byTotal)
	for _, r := range results {
		place := slices.IndexFunc(results, func(o result) bool { return o.total == r.total }) + 1
		rows = append(rows, fmt.Sprintf("%d,Sample %d,%d,%d", place, r.entry, r.scratch, r.total))
	}
	for _, team := range teams {
		teamRows = append(teamRows, fmt.Sprint("Team ", team.entry, " ", team.total))
	}
	want(t, "the final results", organiser.Results(game, "place", "name", "scratch", "total"), strings.Join(rows, " | "))
	want(t, "the teams", organiser.Get(game).Text("#teams .name, #teams b"), strings.Join(teamRows, " "))
}
