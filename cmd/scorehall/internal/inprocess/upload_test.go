package inprocess

import (
	"net/http"
	"strings"
	"testing"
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

	asked := v.UploadSheet("april.csv", twoWeeks).Want(http.StatusOK, "Which day is 03/04/2026?", "Friday 3 April 2026", "Wednesday 4 March 2026")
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
