package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func sheetFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestImportStoresASheetOnceAndItsExportsReadBack(t *testing.T) {
	t.Parallel()
	s, file := startSite(t), sheetFile(t, "week_one.csv", weekOne)
	terms := []string{"--percent", "90", "--date", "14 March 2026", "--data", s.data}
	first := run(t, "", append([]string{"import", file}, terms...)...)
	wantIn(t, first.stderr, "Stored: 2026-03-14, 2 bowlers")
	game, v := storedAt.FindString(first.stderr), s.visitor()
	want(t, "what was printed", first.stdout, v.Get(game+"/results.csv").Body)
	const results = "1,'=1+1,2026-03-14,210,180,390 | 2,Ana Sample,2026-03-14,180,18,198"
	want(t, "the results", v.Results(game, "place", "name", "date", "scratch", "handicap", "total"), results)
	v.Get(game).Want(http.StatusOK, "week one", "Ana Sample")
	v.Get(game+"?at=1").Want(http.StatusOK, "imported from a score sheet")

	// The frames are the same content, and so the same competition.
	for _, name := range []string{"frames.csv", "frames.xlsx"} {
		again := run(t, v.Get(game+"/"+name).Want(http.StatusOK).Body, append([]string{"import", "-"}, terms...)...)
		wantIn(t, again.stderr, "Already stored", game)
	}
	back := run(t, v.Get(game+"/results.xlsx").Want(http.StatusOK).Body, "import", "-", "--dry-run", "--basis", "220")
	wantIn(t, back.stdout, "'=1+1,2026-03-14", "100,110,210,180,390", "180,,180,18,198")

	s.restart()
	want(t, "the results after a restart", v.Results(game, "place", "name", "date", "scratch", "handicap", "total"), results)
	want(t, "the records", len(v.Records(game)), 1)
	wantNotIn(t, string(v.Records(game)[0].Data), "Ana Sample")
}

func TestImportStoresNothingUnlessAllIsCertain(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "data")
	importing := func(sheet string, flags ...string) outcome {
		return run(t, sheet, append([]string{"import", "-", "--data", data}, flags...)...)
	}
	importing(strings.NewReplacer(",180", ",181", ",110", ",310").Replace(weekOne)).wantFailure(t,
		"2 problems, and nothing was stored", "\nRow 2, column F (Total): The total is given as 181, but the frames add up to 180", "\nRow 5, column F")
	importing(twoWeeks).wantFailure(t, "Row 2, column A (Date)", "2026-04-03 or 2026-03-04", "--date-order")
	importing(weekOne, "--percent", "120").wantFailure(t, "percentage is from 1 to 100")
	importing(strings.Repeat(weekOne, 60_000)).wantFailure(t, "limit of 10 MB")
	dry := importing(twoWeeks, "--dry-run")
	want(t, "a dry run's exit", dry.code, 0)
	wantIn(t, dry.stderr, "Warning", "--date-order")
	_, err := os.Stat(data)
	want(t, "there is no data folder", os.IsNotExist(err), true)

	// An import that is cut off has stored its first dates, as this one does.
	firstWeek, _, _ := strings.Cut(twoWeeks, "10/04")
	wantIn(t, importing(firstWeek, "--date-order", "month-first").stderr, "Stored: 2026-03-04")
	rest := importing(twoWeeks, "--date-order", "month-first")
	wantIn(t, rest.stderr, "Already stored: 2026-03-04", "Stored: 2026-10-04, 2 bowlers")
	want(t, "the lines printed", strings.Count(rest.stdout, "\n"), 4)
}

func TestMergedNamesAreOneBowlerInACompetitionAndInASheet(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.firstOrganiser()
	v.Post("/players", "player", "Robert Sample").Next()
	game := v.SetUp("Bob Sample\t\t150", "scoring", "handicap", "games", "2")
	v.Post(game+"/substitutions", "bowler", "1", "game", "1", "player", "Sub Sample").Next()
	v.Post(v.Profile("Bob Sample")+"/merge", "into", "Robert Sample").Next()

	v.Post(game+"/entries", "player", "Robert Sample").Want(http.StatusUnprocessableEntity, "entered already")
	v.Post(game+"/substitutions", "bowler", "2", "game", "2", "player", "Robert Sample").Next()
	v.EnterTotal(game, 1, 2, 100)
	want(t, "results", v.Results(game, "name", "total"), "Robert Sample,163 | Sub Sample,0")

	const sheet = "Name,Date,Game 1\nCy Sample,2026-01-20,100\nBob Sample,2026-01-27,110\nRobert Sample,2026-01-27,120\nEntry 3,2026-01-27,90\n"
	run(t, "", "import", sheetFile(t, "weeks.csv", sheet), "--data", s.data).
		wantFailure(t, "nothing was stored", "Bob Sample and Robert Sample both bowl on 2026-01-27", "Entry 3 stands for a player who was erased")
	v.UploadSheet("weeks.csv", sheet, "store", "1").Want(http.StatusUnprocessableEntity, "merged into one player")
	v.UploadSheet("near.csv", "Name,Game 1\nBob Sample,110\nRobbert Sample,120\n", "store", "1", "same", "Robbert Sample").
		Want(http.StatusUnprocessableEntity, "Bob Sample and Robert Sample both bowl")
	v.UploadSheet("baker.csv", "Name,Baker lineup,Game 1\nOwls,Cy Sample | Entry 1.2,110\n", "store", "1").
		Want(http.StatusUnprocessableEntity, "Entry 1.2 stands for a player who was erased")
	want(t, "games stored", v.Get("/games").Find(".card").Length(), 0)
}
