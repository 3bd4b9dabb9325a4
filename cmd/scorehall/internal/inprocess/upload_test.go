package inprocess

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

func TestAnUploadIsStoredOnlyAsItWasPreviewed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.Visitor()
	v.Get("/bowling/import").Want(http.StatusForbidden)
	v.UploadSheet("week.csv", weekOne, "store", "1").Want(http.StatusForbidden)
	v.Post(s.SetupLink(), "player", "Olga Sample", "password", "a long sample password").Next()
	v.StartBowling("Anna Sample")

	v.Post("/bowling/import").Want(http.StatusUnprocessableEntity, "Choose a file.")
	v.UploadSheet("big.csv", strings.Repeat("x", 10<<20+1)).Want(http.StatusRequestEntityTooLarge, "limit of 10 MB")

	asked := v.UploadSheet("april.csv", twoWeeks).Want(http.StatusOK, "Which day is 03/04/2026?", "Fri 3 Apr 2026", "Wed 4 Mar 2026")
	v.AnswerPreview(asked, "store", "1").Want(http.StatusUnprocessableEntity, "Say which of these is meant.")
	preview := v.AnswerPreview(asked, "date_order", "day-first").Want(http.StatusOK, "Import 2 competitions", "Ana Sample is the player Anna Sample")
	want(t, "the new players", preview.Text(".import-names li"), "Ben Sample")
	v.AnswerPreview(preview, "date_order", "month-first", "store", "1").Want(http.StatusOK, "have changed, so nothing was stored")
	wantNotIn(t, v.Get("/organiser").Text("body"), "april")

	want(t, "where it leads", v.AnswerPreview(preview, "date_order", "day-first", "store", "1", "same", "Ana Sample").Next(), "/organiser")
	again := v.UploadSheet("copy.csv", twoWeeks, "date_order", "day-first").Want(http.StatusOK, "has been imported already")
	games := storedAt.FindAllString(again.Body, -1)
	want(t, "the competitions", len(games), 2)
	want(t, "the second week", v.Results(games[1], "name", "date", "total"), "Anna Sample,2026-04-10,160 | Ben Sample,2026-04-10,99")
}

func TestEachUntidySheetGivesItsRightResultThroughTheUpload(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	for _, sheet := range sitetest.UntidySheets(t) {
		file, err := os.ReadFile(sheet.Path)
		must(t, err)
		preview := v.UploadSheet("sheet", string(file), sheet.Told...)
		if sheet.Results == "" {
			wantIn(t, preview.Want(http.StatusUnprocessableEntity).Text("main"), sheet.Said...)
			continue
		}
		wantIn(t, preview.Want(http.StatusOK).Text("main"), sheet.Said...)
		v.AnswerPreview(preview, append(sheet.Told, "store", "1")...).Next()
		var results []string
		for _, game := range storedAt.FindAllString(v.UploadSheet("sheet", string(file), sheet.Told...).Body, -1) {
			results = append(results, sheet.ResultsIn(t, v.Get(game+"/results.csv").Body))
			// The next sheet may have the same date and bowlers.
			v.Post(game+"/reopen", "reason", "Only a trial").Next()
			v.Post(game + "/abandon").Next()
		}
		want(t, sheet.Path, strings.Join(results, " | "), sheet.Results)
	}
}
