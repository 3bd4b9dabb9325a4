package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

func TestThePadOffersOnlyThePossibleBalls(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	nineEmpty := strings.Repeat("0 ", 18)
	for balls, offered := range map[string]string{
		"":                  "-123456789FX",
		"7":                 "-12F/",
		"F":                 "-123456789F/",
		nineEmpty + "9 /":   "-123456789FX",
		nineEmpty + "X 6":   "-123F/",
		nineEmpty + "X X -": "",
	} {
		game := judge.StartBowling("Ana Sample")
		judge.Bowl(game, balls)
		want(t, "the pad after "+balls, judge.Get(game).Offered(), offered)
	}
}

func TestAnImpossibleBallIsRefusedInPlainWords(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "7")
	for _, refused := range []struct{ form, words string }{
		{"ball 4", "Only 3 pins are standing."},
		{"ball X", "Only a rack's first ball can be a strike"},
		{"ball eleven", "is not a ball"},
		{"ball -1", "fewer than 0"},
		{"ball 2 bowler 2", "There is no bowler 2"},
		{"ball 2 bowler 0", "There is no bowler 0"},
		{"ball 2 bowler first", "must be a whole number"},
		{"ball 2 left 11", "There is no pin 11"},
		{"bowler 1", "Say what the ball did"},
	} {
		judge.Post(game+"/rolls", strings.Fields(refused.form)...).Want(http.StatusUnprocessableEntity, refused.words, "frame 1, ball 2")
	}
	want(t, "records", len(judge.Records(game)), 2)
}

func TestAMoveFromHtmxIsAnsweredWithItsFragment(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	answer := judge.Htmx().Post(game+"/rolls", "ball", "X").Want(http.StatusOK, "Ana Sample is up: frame 2")
	wantNotIn(t, answer.Body, "<html")
	want(t, "seen for the next move", answer.Header.Get("Scorehall-Seen"), "2")
	wantIn(t, answer.Header.Get("Vary"), "HX-Request")
}

func TestTheStartFormKeepsWhatWasTypedAndSaysWhatToChange(t *testing.T) {
	t.Parallel()
	v := startSite(t).Visitor()
	twice := v.Post("/bowling", "player", "José Sample", "player", " JOSE\u0301 sample ", "rules", "house").Want(http.StatusUnprocessableEntity)
	wantIn(t, twice.Text("#player-2-fault"), "is given twice")
	want(t, "the first name", twice.Value("#player-1"), "José Sample")
	want(t, "the rules", twice.Value("[name=rules][checked]"), "house")

	v.Post("/bowling", "player", " ").Want(http.StatusUnprocessableEntity, "Give at least one name")
	v.Post("/bowling", "player", strings.Repeat("é", 41)).Want(http.StatusUnprocessableEntity, "at most 40 characters")
	v.Post("/bowling", "player", "Ana Sample", "rules", "candlepin").Want(http.StatusUnprocessableEntity, "no rule set")
	var thirteen []string
	for _, letter := range "ABCDEFGHIJKLM" {
		thirteen = append(thirteen, "player", "Sample "+string(letter))
	}
	v.Post("/bowling", thirteen...).Want(http.StatusUnprocessableEntity, "at most 12")

	form := v.Get("/bowling/new").Want(http.StatusOK, "No fill balls: at most 270, and the first listed wins a tie")
	want(t, "known players after refusals", form.Text(".chip"), "")
	v.StartBowling("José Sample")
	v.StartBowling("josé SAMPLE", "Ana Sample")
	want(t, "known players", v.Get("/bowling/new").Text(".chip"), "José Sample Ana Sample")
}

func TestTheDashboardListsRunningGamesFirst(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.Visitor()
	judge.Get("/").Want(http.StatusOK, "Nobody is playing")
	running := judge.StartBowling("Ana Sample", "Ben Sample")
	judge.Bowl(running, "3 4 X")
	finished := judge.StartBowling("Cy Sample", "Di Sample")
	judge.Bowl(finished, strings.Repeat("1 1 2 2 ", 10))
	abandoned := judge.StartBowling("Ed Sample")
	judge.Post(abandoned + "/abandon").Next()
	judge.Post(abandoned+"/rolls", "ball", "3").Want(http.StatusUnprocessableEntity, "abandoned")

	home := judge.Get("/")
	want(t, "statuses", home.Text(".card .status"), "Frame 2 Abandoned Finished")
	want(t, "badges", home.Text(".card li:has(.badge) > *"), "Ben Sample Leads 10 Di Sample Winner 40")
	want(t, "ways in", home.Text(".card .button"), "Back to the lane See the sheet See the result")
	wantIn(t, s.Visitor().Get("/").Text(".card .button"), "Watch")
}

func TestResultsHavePlacesAndKeepNamesAsText(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("=1+1", `<b>"Sample"</b>`, "Cy Sample")
	judge.Bowl(game, strings.Repeat("1 1 3 3 3 3 ", 10))
	want(t, "results", judge.Results(game, "place", "name", "scratch", "handicap", "total"),
		`1,<b>"Sample"</b>,60,0,60 | 1,Cy Sample,60,0,60 | 3,'=1+1,20,0,20`)
	for _, path := range []string{game, game + "?at=5", "/", "/bowling/new"} {
		wantNotIn(t, judge.Get(path).Want(http.StatusOK, `<b>"Sample"</b>`).Body, `<b>"Sample`)
	}
}

func TestAReplayShowsTheSheetAsItStood(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 3 4 7")
	judge.Post(game + "/undos").Next()
	judge.Post(game+"/corrections", "bowler", "1", "frame", "1", "balls", "9-", "reason", "A pin stood").Next()

	past := judge.Get(game+"?at=4").Want(http.StatusOK, "Record 4 of 7", "Ana Sample, frame 3: 7 pins", "taken back", "corrected from X to 9-")
	want(t, "totals at record 4", past.Text(totalsOf(1)), "17 24")
	want(t, "controls in a replay", past.Find("#pad, .frame a").Length(), 0)
	want(t, "totals past the end", judge.Get(game+"?at=99").Text(totalsOf(1)), "9 16")
	judge.Get(game+"?at=soon").Want(http.StatusUnprocessableEntity, "whole number")
}

func TestABrowsersGameIsOfferedHoweverManyHaveStartedSince(t *testing.T) {
	t.Parallel()
	s := startSite(t, rateLimit(0))
	owner := s.Visitor()
	game := owner.StartBowling("Ana Sample")
	for range 5 {
		for _, answer := range s.Visitor().PostAtOnce(41, "/bowling", fields("player", "Ben Sample")) {
			answer.Next()
		}
	}
	offered, _ := owner.Get("/").Find(".carry-on a").Attr("href")
	want(t, "the game to carry on with", offered, game)
}
