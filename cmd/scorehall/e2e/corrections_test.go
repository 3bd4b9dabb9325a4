package e2e

import (
	"net/http"
	"strings"
	"testing"
)

func TestACorrectionAfterTheGameChangesTheWinnerEverywhere(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("Ana Sample", "Ben Sample")
	judge.bowl(game, "X 3 4 "+strings.Repeat("0 ", 36))
	judge.get(game).want(http.StatusOK, "Ana Sample wins with 10")

	swap := strings.Fields("bowler 1 frame 1 balls 34 bowler 2 frame 1 balls X reason Swapped")
	preview := judge.post(game+"/corrections/preview", swap...).want(http.StatusOK)
	want(t, "the preview's rows", preview.text("tbody bdi, tbody del, tbody ins"), "Ben Sample 7 10 2 1 Ana Sample 10 7 1 2")
	judge.get(game).want(http.StatusOK, "Ana Sample wins with 10")

	before := len(judge.records(game))
	judge.post(game+"/corrections", swap...).next()
	want(t, "records that it took", len(judge.records(game))-before, 1)
	page := judge.get(game).want(http.StatusOK, "Ben Sample wins with 10", "Swapped", "Judge 1")
	want(t, "before and after", page.text("#corrections .notation"), "X 34 34 X")
	want(t, "flagged frames", page.find(".frame.is-corrected").Length(), 2)
	wantIn(t, judge.get("/").text(".card li:has(.badge)"), "Ben Sample")
	want(t, "results", judge.results(game, "place", "name"), "1,Ben Sample | 2,Ana Sample")

	revert, _ := page.find(`#corrections a[href*="reverts"]`).Attr("href")
	confirm := judge.post(game+"/corrections/preview", judge.get(revert).inputs("#correction")...).want(http.StatusOK)
	judge.post(game+"/corrections", confirm.inputs("#preview")...).next()
	page = judge.get(game).want(http.StatusOK, "Ana Sample wins with 10", "reverts record")
	want(t, "corrections listed", page.find(".correction").Length(), 2)
}

func TestThePreviewSaysWhatBecomesOfTheTenth(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("Ana Sample")
	judge.bowl(game, strings.Repeat("0 ", 18)+"7 / 5")
	tenth := func(path, balls string) reply {
		return judge.post(game+path, "bowler", "1", "game", "1", "frame", "10", "balls", balls, "reason", "Miscounted")
	}
	tenth("/corrections/preview", "72").want(http.StatusOK, "the fill ball is dropped")
	tenth("/corrections", "72").next()
	tenth("/corrections/preview", "X").want(http.StatusOK, "reopens")
	tenth("/corrections", "X").next()
	want(t, "the dashboard", judge.get("/").text(".card .status"), "Frame 10")
	judge.bowl(game, "X 9")
	judge.get(game).want(http.StatusOK, "Ana Sample bowled 29")
}

func TestARefusedCorrectionKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("Ana Sample")
	judge.bowl(game, "X 3 4")
	refused := judge.post(game+"/corrections", "bowler", "1", "frame", "1", "balls", "7", "reason", "Miscounted").want(http.StatusUnprocessableEntity)
	wantIn(t, refused.text("#balls-1-1-1-fault"), "must be complete")
	want(t, "what was typed", refused.value("#balls-1-1-1")+" "+refused.value("#reason"), "7 Miscounted")
	for form, words := range map[string]string{
		"bowler 1 frame 1 balls 72":                     "A reason is needed.",
		"bowler 1 frame 2 reason Why":                   "Give the frame's balls",
		"frame 1 balls 72 reason Why":                   "Give a bowler",
		"bowler 1 frame 11 balls 72 reason Why":         "There is no frame 11",
		"bowler 1 game 2 frame 1 balls 72 reason Why":   "There is no game 2",
		"bowler 3 frame 1 balls 72 reason Why":          "There is no bowler 3",
		"bowler 1 frame 1 balls 72 reverts 2 reason Wh": "not a correction",
	} {
		judge.post(game+"/corrections", strings.Fields(form)...).want(http.StatusUnprocessableEntity, words)
	}
	want(t, "records", len(judge.records(game)), 4)
}

func TestTheSecondOfTwoJudgesIsShownTheFirstOnesChange(t *testing.T) {
	t.Parallel()
	second := startSite(t).visitor()
	game := second.startBowling("Ana Sample")
	first := second.secondJudge(game)
	second.bowl(game, "X X")
	seen := second.get(game + "/corrections/new?bowler=1&frame=1").value("[name=seen]")
	correct := func(v *visitor, frame, balls, reason string) reply {
		return v.post(game+"/corrections", "seen", seen, "bowler", "1", "frame", frame, "balls", balls, "reason", reason)
	}
	second.bowl(game, "4")
	correct(first, "1", "9/", "One pin stood").next()

	shown := correct(second, "1", "8/", "Two pins stood").want(http.StatusConflict, "One pin stood", "Jo Sample", "The sheet says 9/")
	want(t, "what the second had typed", shown.value("#balls-1-1-1"), "8/")
	correct(second, "2", "7/", "Another frame is not in the way").next()
	second.post(game+"/corrections", shown.inputs("#correction")...).next()
	want(t, "totals once the second insists", second.get(game).text(totalsOf(1)), "17 31")
}

func TestBallsBowledDuringAnInsertionAreDealtToo(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("Ana Sample")
	judge.bowl(game, "X 7 2 8 1")
	preview := judge.post(game+"/insertions", strings.Fields("bowler 1 position 2 ball X reason Skipped")...).want(http.StatusOK)
	judge.bowl(game, "6 3")
	form := judge.post(game+"/corrections", preview.inputs("#preview")...).want(http.StatusConflict, "dealt afresh")
	preview = judge.post(game+"/corrections/preview", form.inputs("#correction")...).want(http.StatusOK)
	judge.post(game+"/corrections", preview.inputs("#preview")...).next()
	want(t, "the totals of X X 72 81 63", judge.get(game).text(totalsOf(1)), "27 46 55 64 73")
}
