package e2e

import (
	"net/http"
	"strings"
	"testing"
)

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
