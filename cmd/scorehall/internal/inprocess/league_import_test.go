package inprocess

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	seasonHeader = "Week,Date,Lane,Team,Name,Book,Game 1,Game 2\n"
	firstWeek    = "1,2026-03-03,1,Owls,Ana Sample,170,180,160\n1,2026-03-03,1,Owls,Sue Sample,130,140,b\n" +
		"1,2026-03-03,2,Larks,Cy Sample,160,150,150\n1,2026-03-03,2,Larks,Vacant,,120,120\n"
	secondWeek = "2,2026-03-10,3,Larks,Cy Sample,160,200,200\n2,2026-03-10,3,Larks,Sue Sample,130,150,150\n" +
		"2,2026-03-10,4,Owls,Ana Sample,170,100,100\n2,2026-03-10,4,Owls,Ben Sample,,100,110\n"
)

// importSeason previews a file and stores it, twice over. It returns the preview and the league's address.
func importSeason(v *visitor, file string, fields ...string) (reply, string) {
	v.T.Helper()
	preview := v.Upload("/leagues/import", "Sample League.csv", file, fields...).Want(http.StatusOK, "Not stored yet")
	form := append(preview.Form("#season-import"), "store", "1")
	address := v.Post("/leagues/import", form...).Next()
	want(v.T, "where a second press leads", v.Post("/leagues/import", form...).Next(), address)
	return preview, address
}

func TestALaterFileAddsItsWeeksAndAMendedOneAmendsOnlyWhatDiffers(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.FirstOrganiser()
	records := s.Service.Hall.Folded()
	v.Upload("/leagues/import", "bad.csv", seasonHeader+firstWeek+strings.Replace(secondWeek, "110", "1100", 1), "store", "1").Want(http.StatusUnprocessableEntity, "Row 9, column H (Game 2)", "this is 1100")
	want(t, "records after a bad file", s.Service.Hall.Folded(), records)

	preview, league := importSeason(v, seasonHeader+firstWeek, "team_game", "2")
	want(t, "the first of the standings", preview.Text("#standings tbody tr:first-child > :nth-child(-n+4)"), "1 Owls 3 2")
	wantIn(t, v.Get(league+"/office").Text("#open-ended"), "only the weeks that were imported")
	preview, again := importSeason(v, seasonHeader+firstWeek+secondWeek, "team_game", "7")
	wantIn(t, preview.Text("#notes"), "Weeks added: 2.", "stored already: 1.")
	want(t, "the league", again, league)
	want(t, "the standings", v.Table(league+"/standings.csv", "place", "team", "points", "scratch", "total"), "1,Larks,7,1240,1798 | 2,Owls,3,1010,1558")
	want(t, "the rosters", v.Table(league+"/averages.csv", "name", "team"), "Ana Sample,Owls | Ben Sample,Owls | Cy Sample,Larks | Sue Sample,")

	mended, logs := seasonHeader+firstWeek+strings.Replace(secondWeek, "100,100", "300,300", 1), logsIn(v.Get(league+"/log.jsonl").Body)
	v.Upload("/leagues/import", "Sample League.csv", mended).Want(http.StatusOK, "stay as they are unless it replaces them: 2.", "nothing new to store")
	secretary := v.Secretary(league)
	preview, _ = importSeason(secretary, mended, "league", strings.TrimPrefix(league, "/leagues/"), "replace", "1")
	preview.Want(http.StatusOK, "Weeks amended: 2.", "Ana Sample: game 1 100 →becomes 300 in week 2")
	want(t, "the points", v.Table(league+"/standings.csv", "team", "points"), "Owls,8 | Larks,2")
	file := v.Get(league + "/log.jsonl").Body
	want(t, "week 1's log", logsIn(file)[1], logs[1])
	v.CheckLog(file, "").Want(http.StatusOK, "Taken from a mended file")

	l := sampleLeague{s, league, v, secretary}
	l.issue(2)
	wantNotIn(t, v.Get(league).Text("#view"), "Champions")
	l.change("schedule", "weeks", "2")
	l.issue(2)
	v.Get(league).Want(http.StatusOK, "Champions Owls")
}

func TestAFileFillsInTheWeeksOfALeagueThatWasSetUpHere(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	l.open(1)
	l.secretary.TypeRecap(recapAt(l.address, 1, 3), level).Next()
	file := "Date,Team,Name,Game 1,Game 2\n3 Mar 2026,Owls,Ana Sample,200,200\n3 Mar 2026,Owls,Ben Sample,200,200\n3 Mar 2026,Larks,Cy Sample,100,100\n3 Mar 2026,Larks,Di Sample,100,100\n"
	importSeason(l.organiser, file)
	want(t, "the points", l.points(""), "Owls,3 | Wrens,1.5 | Jays,1.5 | Larks,0")
}

func corpusFile(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("SCOREHALL_CORPUS")
	if folder == "" || testing.Short() {
		t.Skip("SCOREHALL_CORPUS does not name a folder of reference data, or the run is short")
	}
	text, err := os.ReadFile(filepath.Join(folder, "leagues", name))
	must(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

// wantPublished compares a table with the rows of a published one that start with a prefix, in any order. It returns how many there are.
func wantPublished(t *testing.T, table, published, prefix string) int {
	t.Helper()
	var wanted []string
	for _, row := range strings.Split(strings.TrimSpace(published), "\n")[1:] {
		if rest, has := strings.CutPrefix(row, prefix); has {
			wanted = append(wanted, rest)
		}
	}
	got := strings.Split(table, " | ")
	want(t, "the rows of "+prefix, strings.Join(slices.Sorted(slices.Values(got)), "\n"), strings.Join(slices.Sorted(slices.Values(wanted)), "\n"))
	return len(wanted)
}

func TestThePublishedPointsOfARealHandicapLeague(t *testing.T) {
	t.Parallel()
	file, published, v := corpusFile(t, "handicap-league.csv"), corpusFile(t, "handicap-league-points.csv"), startSite(t).FirstOrganiser()
	_, league := importSeason(v, file, "book_games", "12")
	after := func(week string) string { return v.Table(league+"/standings.csv?week="+week, "team", "points") }
	want(t, "totals", wantPublished(t, after("3"), published, "3,")+wantPublished(t, after("4"), published, "4,"), 48)

	preview := v.Post(league+"/changes/terms", v.Get(league+"/changes/terms?week=1").Form("#change", "book_games", "9")...)
	want(t, "teams whose points change if books last 9 games", preview.Find(".of-points li").Length(), 6)
}

func TestThePublishedResultsOfARealScratchLeague(t *testing.T) {
	t.Parallel()
	file, v := corpusFile(t, "scratch-league.csv"), startSite(t).FirstOrganiser()
	_, league := importSeason(v, file, "percent", "0", "team_game", "2", "team_series", "0", "duel_game", "1")
	want(t, "sides", wantPublished(t, v.Table(league+"/matches.csv", "week", "game", "team", "scratch", "points"), corpusFile(t, "scratch-league-matches.csv"), ""), 540)
	want(t, "bowlers", wantPublished(t, v.Table(league+"/averages.csv", "name", "pins", "games"), corpusFile(t, "scratch-league-averages.csv"), ""), 72)
	for _, week := range []string{"2", "3", "4", "5", "6"} {
		table := v.Table(league+"/standings.csv?week="+week, "place", "team", "points", "scratch")
		want(t, "teams", wantPublished(t, table, corpusFile(t, "scratch-league-standings.csv"), week+","), 10)
	}
}
