package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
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
	imported := run(t, "", "import", sheetFile(t, "weeks.csv", sheet), "--data", s.data)
	wantIn(t, imported.stderr, "Robert Sample is the same player as Bob Sample", "Entry 3 stands for a player who was erased")
	want(t, "the second week", v.Results(storedAt.FindAllString(imported.stderr, -1)[1], "name", "total"), "Robert Sample,120 | Robert Sample,110 | Entry 3,90")
	baker := v.UploadSheet("baker.csv", "Name,Baker lineup,Game 1\nOwls,Cy Sample | Entry 1.2 | Cy Sample,110\n", "store", "1").Next()
	want(t, "the line-up", v.Results(baker, "baker lineup"), "Cy Sample | Entry 1.2 | Cy Sample")
}

func TestEachUntidySheetGivesItsRightResultFromTheCommand(t *testing.T) {
	t.Parallel()
	for _, sheet := range sitetest.UntidySheets(t) {
		args := []string{"import", "--dry-run", sheet.Path}
		for pair := range slices.Chunk(sheet.Told, 2) {
			args = append(args, "--"+pair[0], pair[1])
		}
		got := run(t, "", args...)
		wantIn(t, got.stderr, sheet.Said...)
		want(t, sheet.Path, sheet.ResultsIn(t, got.stdout), sheet.Results)
		want(t, sheet.Path+" is refused", got.code != 0, sheet.Results == "")
	}
}

func TestTheCommandReplacesAnImportOnlyWhenToldAndOnlyIfItIsCertainWhich(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.firstOrganiser()
	importing := func(score string, flags ...string) outcome {
		sheet := "Wer,Date,G1,G2\nAna Sample,2026-03-14," + score + ",160\nBen Sample,2026-03-14,99,98\n"
		return run(t, sheet, append([]string{"import", "-", "--data", s.data, "--column", "wer=Name"}, flags...)...)
	}
	game := storedAt.FindString(importing("150").stderr)
	v.Post(game+"/scores", "bowler", "2", "game", "1", "total", "109", "reason", "Misread").Next()
	wantIn(t, importing("180", "--replace", "--dry-run").stderr, "Ana Sample, game 1, from 150 to 180", "overwrites a correction", "Misread")
	want(t, "the records after a dry run", len(v.Records(game)), 2)
	wantIn(t, importing("180", "--replace").stderr, "overwrites a correction", "Replaced: 2026-03-14, 2 bowlers, at "+game)
	wantIn(t, importing("180", "--replace").stderr, "Already stored: 2026-03-14, 2 bowlers, at "+game)
	wantIn(t, importing("150").stderr, "Already stored", "1 difference", "--replace")
	want(t, "the results", v.Results(game, "name", "total"), "Ana Sample,340 | Ben Sample,197")
	want(t, "verify's exit", run(t, v.Get(game+"/log.jsonl").Body, "verify", "-").code, 0)

	// The first release passed over this column, and so stored the file under the same id.
	unread := run(t, "Name,Date,G1,G2,Hdcp\nAna Sample,2026-03-14,150,160,#N/A\nBen Sample,2026-03-14,99,98,5\n", "import", "-", "--data", s.data)
	wantIn(t, unread.stderr, "Already stored", game, "left the error #N/A")
	want(t, "its exit", unread.code, 0)

	both := importing("190")
	wantIn(t, both.stderr, game+" has mostly the same bowlers", "--replace", "Stored:")
	addresses := storedAt.FindAllString(both.stderr, -1)
	second := addresses[len(addresses)-1]
	importing("200", "--replace").wantFailure(t, "several competitions could be meant", game, second)
	importing("190", "--replacing", "/bowling/elsewhere").wantFailure(t, "is not an import with a date of this file")
	wantIn(t, importing("190", "--replacing", game).stderr, second+" is a copy of this file", "Replaced: 2026-03-14, 2 bowlers, at "+game)
	want(t, "the copy", v.Results(second, "status"), "abandoned | abandoned")
}

func TestAnImportThatStoresNothingMakesNoClub(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	run(t, "Name,Game 1\nAna Sample,150\n", "import", "-", "--date", "2026-03-14", "--data", data, "--dry-run", "--replace").wantFailure(t, "there is no Scorehall data")
	run(t, "Name,Game 1\nAna Sample,301\n", "import", "-", "--date", "2026-03-14", "--data", data).wantFailure(t, "300")
	want(t, "the files in the folder", len(imageOf(t, data)), 0)
}
