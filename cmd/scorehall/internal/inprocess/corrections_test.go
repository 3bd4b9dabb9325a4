package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

func TestACorrectionAfterTheGameChangesTheWinnerEverywhere(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample", "Ben Sample")
	judge.Bowl(game, "X 3 4 "+strings.Repeat("0 ", 36))
	judge.Get(game).Want(http.StatusOK, "Ana Sample wins with 10")

	swap := strings.Fields("bowler 1 frame 1 balls 34 bowler 2 frame 1 balls X reason Swapped")
	preview := judge.Post(game+"/corrections/preview", swap...).Want(http.StatusOK)
	want(t, "the preview's rows", preview.Text("tbody bdi, tbody del, tbody ins"), "Ben Sample 7 10 2 1 Ana Sample 10 7 1 2")
	judge.Get(game).Want(http.StatusOK, "Ana Sample wins with 10")

	before := len(judge.Records(game))
	judge.Post(game+"/corrections", swap...).Next()
	want(t, "records that it took", len(judge.Records(game))-before, 1)
	page := judge.Get(game).Want(http.StatusOK, "Ben Sample wins with 10", "Swapped", "Judge 1")
	want(t, "before and after", page.Text("#corrections .notation"), "X 34 34 X")
	want(t, "flagged frames", page.Find(".frame.is-corrected").Length(), 2)
	wantIn(t, judge.Get("/").Text(".card li:has(.badge)"), "Ben Sample")
	want(t, "results", judge.Results(game, "place", "name"), "1,Ben Sample | 2,Ana Sample")

	revert, _ := page.Find(`#corrections a[href*="reverts"]`).Attr("href")
	want(t, "the same link at a frame, for a correction that is no longer listed", judge.Get(game+"/corrections/new?bowler=2&frame=1&game=1").Find("#frame-revert").AttrOr("href", ""), revert)
	confirm := judge.Post(game+"/corrections/preview", judge.Get(revert).Inputs("#correction")...).Want(http.StatusOK)
	judge.Post(game+"/corrections", confirm.Inputs("#preview")...).Next()
	page = judge.Get(game).Want(http.StatusOK, "Ana Sample wins with 10", "reverts record")
	want(t, "corrections listed", page.Find(".correction").Length(), 2)
}

func TestThePreviewSaysWhatBecomesOfTheTenth(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, strings.Repeat("0 ", 18)+"7 / 5")
	tenth := func(path, balls string) reply {
		return judge.Post(game+path, "bowler", "1", "game", "1", "frame", "10", "balls", balls, "reason", "Miscounted")
	}
	tenth("/corrections/preview", "72").Want(http.StatusOK, "the fill ball is dropped")
	tenth("/corrections", "72").Next()
	tenth("/corrections/preview", "X").Want(http.StatusOK, "reopens")
	tenth("/corrections", "X").Next()
	want(t, "the dashboard", judge.Get("/").Text(".card .status"), "Frame 10")
	judge.Bowl(game, "X 9")
	judge.Get(game).Want(http.StatusOK, "Ana Sample bowled 29")
}

func TestARefusedCorrectionKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 3 4")
	refused := judge.Post(game+"/corrections", "bowler", "1", "frame", "1", "balls", "7", "reason", "Miscounted").Want(http.StatusUnprocessableEntity)
	wantIn(t, refused.Text("#balls-1-1-1-fault"), "must be complete")
	want(t, "what was typed", refused.Value("#balls-1-1-1")+" "+refused.Value("#reason"), "7 Miscounted")
	for form, words := range map[string]string{
		"bowler 1 frame 1 balls 72":                     "A reason is needed.",
		"bowler 1 frame 2 reason Why":                   "Give the frame's balls",
		"frame 1 balls 72 reason Why":                   "Give a bowler",
		"bowler 1 frame 11 balls 72 reason Why":         "There is no frame 11",
		"bowler 1 game 2 frame 1 balls 72 reason Why":   "There is no game 2",
		"bowler 3 frame 1 balls 72 reason Why":          "There is no bowler 3",
		"bowler 1 frame 1 balls 72 reverts 2 reason Wh": "not a correction",
	} {
		judge.Post(game+"/corrections", strings.Fields(form)...).Want(http.StatusUnprocessableEntity, words)
	}
	want(t, "records", len(judge.Records(game)), 4)
}

func TestTheSecondOfTwoJudgesIsShownTheFirstOnesChange(t *testing.T) {
	t.Parallel()
	second := startSite(t).Visitor()
	game := second.StartBowling("Ana Sample")
	first := second.SecondJudge(game)
	second.Bowl(game, "X X")
	seen := second.Get(game + "/corrections/new?bowler=1&frame=1").Value("[name=seen]")
	correct := func(v *visitor, frame, balls, reason string) reply {
		return v.Post(game+"/corrections", "seen", seen, "bowler", "1", "frame", frame, "balls", balls, "reason", reason)
	}
	second.Bowl(game, "4")
	correct(first, "1", "9/", "One pin stood").Next()

	shown := correct(second, "1", "8/", "Two pins stood").Want(http.StatusConflict, "One pin stood", "Jo Sample", "The sheet says 9/")
	want(t, "what the second had typed", shown.Value("#balls-1-1-1"), "8/")
	correct(second, "2", "7/", "Another frame is not in the way").Next()
	second.Post(game+"/corrections", shown.Inputs("#correction")...).Next()
	want(t, "totals once the second insists", second.Get(game).Text(totalsOf(1)), "17 31")
}

func TestBallsBowledDuringAnInsertionAreDealtToo(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 7 2 8 1")
	preview := judge.Post(game+"/insertions", strings.Fields("bowler 1 position 2 ball X reason Skipped")...).Want(http.StatusOK)
	judge.Bowl(game, "6 3")
	form := judge.Post(game+"/corrections", preview.Inputs("#preview")...).Want(http.StatusConflict, "put into frames again")
	preview = judge.Post(game+"/corrections/preview", form.Inputs("#correction")...).Want(http.StatusOK)
	judge.Post(game+"/corrections", preview.Inputs("#preview")...).Next()
	want(t, "the totals of X X 72 81 63", judge.Get(game).Text(totalsOf(1)), "27 46 55 64 73")
}
