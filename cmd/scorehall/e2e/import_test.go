package e2e

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	weekOne = "Name,Team,Avg,Game,Frames,Total\n" +
		"Ana Sample,Owls,200,1,X X X 72 (8)/ F9 X 7/ 9- XX8,180\n" +
		"Ana Sample,Owls,200,2,,\n" +
		"=1+1,Larks,120,1,-9 -9 -9 -9 -9 -9 -9 -9 -9 7/9,100\n" +
		"=1+1,Larks,120,2,,110\n"
	twoWeeks = "Date,Name,Score\n03/04/2026,Ana Sample,150\n10/04/2026,Ana Sample,160\n10/04/2026,Ben Sample,99\n"
)

var storedAt = regexp.MustCompile(`/bowling/[\w-]{36}`)

func sheetFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// uploadSheet posts a file with further fields, as names and values in turn.
func (v *visitor) uploadSheet(name, content string, pairs ...string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(pairs); i += 2 {
		must(v.t, form.WriteField(pairs[i], pairs[i+1]))
	}
	file, err := form.CreateFormFile("file", name)
	must(v.t, err)
	_, err = file.Write([]byte(content))
	must(v.t, err)
	must(v.t, form.Close())
	r, err := v.sendBody(http.MethodPost, "/bowling/import", form.FormDataContentType(), &body)
	must(v.t, err)
	return r
}

// answerPreview posts a preview's form, with further fields.
func (v *visitor) answerPreview(preview reply, pairs ...string) reply {
	v.t.Helper()
	for _, kept := range []string{"kept", "file_name", "previewed"} {
		pairs = append(pairs, kept, preview.value("[name="+kept+"]"))
	}
	return v.post("/bowling/import", pairs...)
}

func TestImportStoresASheetOnceAndItsExportsReadBack(t *testing.T) {
	t.Parallel()
	s, file := startSite(t), sheetFile(t, "week_one.csv", weekOne)
	terms := []string{"--percent", "90", "--date", "14 March 2026", "--data", s.data}
	first := run(t, "", append([]string{"import", file}, terms...)...)
	wantIn(t, first.stderr, "Stored: 2026-03-14, 2 bowlers")
	game, v := storedAt.FindString(first.stderr), s.visitor()
	want(t, "what was printed", first.stdout, v.get(game+"/results.csv").body)
	const results = "1,'=1+1,2026-03-14,210,180,390 | 2,Ana Sample,2026-03-14,180,18,198"
	want(t, "the results", v.results(game, "place", "name", "date", "scratch", "handicap", "total"), results)
	v.get(game).want(http.StatusOK, "week one", "Ana Sample")
	v.get(game+"?at=1").want(http.StatusOK, "imported from a score sheet")

	// The frames are the same content, and so the same competition.
	for _, name := range []string{"frames.csv", "frames.xlsx"} {
		again := run(t, v.get(game+"/"+name).want(http.StatusOK).body, append([]string{"import", "-"}, terms...)...)
		wantIn(t, again.stderr, "Already stored", game)
	}
	back := run(t, v.get(game+"/results.xlsx").want(http.StatusOK).body, "import", "-", "--dry-run", "--basis", "220")
	wantIn(t, back.stdout, "'=1+1,2026-03-14", "100,110,210,180,390", "180,,180,18,198")

	s.restart()
	want(t, "the results after a restart", v.results(game, "place", "name", "date", "scratch", "handicap", "total"), results)
	want(t, "the records", len(v.records(game)), 1)
	wantNotIn(t, string(v.records(game)[0].Data), "Ana Sample")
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

func TestAnUploadIsStoredOnlyAsItWasPreviewed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.visitor()
	v.get("/bowling/import").want(http.StatusForbidden)
	v.uploadSheet("week.csv", weekOne, "store", "1").want(http.StatusForbidden)
	v.post(joinLink.FindString(s.output.String()), "player", "Olga Sample", "password", "a long sample password").next()
	v.startBowling("Anna Sample")

	v.post("/bowling/import").want(http.StatusUnprocessableEntity, "Choose a file.")
	v.uploadSheet("big.csv", strings.Repeat("x", 10<<20+1)).want(http.StatusRequestEntityTooLarge, "limit of 10 MB")

	asked := v.uploadSheet("april.csv", twoWeeks).want(http.StatusOK, "Which day is 03/04/2026?", "Friday 3 April 2026", "Wednesday 4 March 2026")
	v.answerPreview(asked, "store", "1").want(http.StatusUnprocessableEntity, "Say which of these is meant.")
	preview := v.answerPreview(asked, "date_order", "day-first").want(http.StatusOK, "Import 2 competitions", "Ana Sample is the player Anna Sample")
	want(t, "the new players", preview.text(".import-names li"), "Ben Sample")
	v.answerPreview(preview, "date_order", "month-first", "store", "1").want(http.StatusOK, "have changed, so nothing was stored")
	wantNotIn(t, v.get("/organiser").text("body"), "april")

	want(t, "where it leads", v.answerPreview(preview, "date_order", "day-first", "store", "1", "same", "Ana Sample").next(), "/organiser")
	again := v.uploadSheet("copy.csv", twoWeeks, "date_order", "day-first").want(http.StatusOK, "has been imported already")
	games := storedAt.FindAllString(again.body, -1)
	want(t, "the competitions", len(games), 2)
	want(t, "the second week", v.results(games[1], "name", "date", "total"), "Anna Sample,2026-04-10,160 | Ben Sample,2026-04-10,99")
}
