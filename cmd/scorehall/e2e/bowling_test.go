package e2e

import (
	"net/http"
	"strings"
	"testing"
)

func TestThePadOffersOnlyThePossibleBalls(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	nineEmpty := strings.Repeat("0 ", 18)
	for balls, offered := range map[string]string{
		"":                  "-123456789FX",
		"7":                 "-12F/",
		"F":                 "-123456789F/",
		nineEmpty + "9 /":   "-123456789FX",
		nineEmpty + "X 6":   "-123F/",
		nineEmpty + "X X -": "",
	} {
		game := judge.startBowling("Ana Sample")
		judge.bowl(game, balls)
		want(t, "the pad after "+balls, judge.get(game).offered(), offered)
	}
}

func TestAnImpossibleBallIsRefusedInPlainWords(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("Ana Sample")
	judge.bowl(game, "7")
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
		judge.post(game+"/rolls", strings.Fields(refused.form)...).want(http.StatusUnprocessableEntity, refused.words, "frame 1, ball 2")
	}
	want(t, "records", len(judge.records(game)), 2)
}

func TestAMoveFromHtmxIsAnsweredWithItsFragment(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("Ana Sample")
	answer := judge.htmx().post(game+"/rolls", "ball", "X").want(http.StatusOK, "Ana Sample is up: frame 2")
	wantNotIn(t, answer.body, "<html")
	want(t, "seen for the next move", answer.header.Get("Scorehall-Seen"), "2")
	wantIn(t, answer.header.Get("Vary"), "HX-Request")
}

func TestTheStartFormKeepsWhatWasTypedAndSaysWhatToChange(t *testing.T) {
	t.Parallel()
	v := startSite(t).visitor()
	twice := v.post("/bowling", "player", "José Sample", "player", " JOSE\u0301 sample ", "rules", "house").want(http.StatusUnprocessableEntity)
	wantIn(t, twice.text("#player-2-fault"), "is given twice")
	want(t, "the first name", twice.value("#player-1"), "José Sample")
	want(t, "the rules", twice.value("[name=rules][checked]"), "house")

	v.post("/bowling", "player", " ").want(http.StatusUnprocessableEntity, "Give at least one name")
	v.post("/bowling", "player", strings.Repeat("é", 41)).want(http.StatusUnprocessableEntity, "at most 40 characters")
	v.post("/bowling", "player", "Ana Sample", "rules", "candlepin").want(http.StatusUnprocessableEntity, "no rule set")
	var thirteen []string
	for _, letter := range "ABCDEFGHIJKLM" {
		thirteen = append(thirteen, "player", "Sample "+string(letter))
	}
	v.post("/bowling", thirteen...).want(http.StatusUnprocessableEntity, "at most 12")

	form := v.get("/bowling/new").want(http.StatusOK, "No fill balls: at most 270, and the first listed wins a tie")
	want(t, "known players after refusals", form.text(".chip"), "")
	v.startBowling("José Sample")
	v.startBowling("josé SAMPLE", "Ana Sample")
	want(t, "known players", v.get("/bowling/new").text(".chip"), "Ana Sample José Sample")
}

func TestTheDashboardListsRunningGamesFirst(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.visitor()
	judge.get("/").want(http.StatusOK, "Nobody is playing")
	running := judge.startBowling("Ana Sample", "Ben Sample")
	judge.bowl(running, "3 4 X")
	finished := judge.startBowling("Cy Sample", "Di Sample")
	judge.bowl(finished, strings.Repeat("1 1 2 2 ", 10))
	abandoned := judge.startBowling("Ed Sample")
	judge.post(abandoned + "/abandon").next()
	judge.post(abandoned+"/rolls", "ball", "3").want(http.StatusUnprocessableEntity, "abandoned")

	home := judge.get("/")
	want(t, "statuses", home.text(".card .status"), "Frame 2 Abandoned Finished")
	want(t, "badges", home.text(".card li:has(.badge) > *"), "Ben Sample Leads 10 Di Sample Winner 40")
	want(t, "ways in", home.text(".card .button"), "Back to the lane See the sheet See the result")
	wantIn(t, s.visitor().get("/").text(".card .button"), "Watch")
}

func TestResultsHavePlacesAndKeepNamesAsText(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	game := judge.startBowling("=1+1", `<b>"Sample"</b>`, "Cy Sample")
	judge.bowl(game, strings.Repeat("1 1 3 3 3 3 ", 10))
	want(t, "results", judge.results(game, "place", "name", "scratch", "handicap", "total"),
		`1,<b>"Sample"</b>,60,0,60 | 1,Cy Sample,60,0,60 | 3,'=1+1,20,0,20`)
	for _, path := range []string{game, game + "?at=5", "/", "/bowling/new"} {
		wantNotIn(t, judge.get(path).want(http.StatusOK, `<b>"Sample"</b>`).body, `<b>"Sample`)
	}
}

func TestAReplayShowsTheSheetAsItStood(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.visitor()
	game := judge.startBowling("Ana Sample")
	judge.bowl(game, "X 3 4 7")
	judge.post(game + "/undos").next()
	judge.post(game+"/corrections", "bowler", "1", "frame", "1", "balls", "9-", "reason", "A pin stood").next()

	past := judge.get(game+"?at=4").want(http.StatusOK, "Record 4 of 7", "Ana Sample, frame 3: 7 pins", "taken back", "corrected from X to 9-")
	want(t, "totals at record 4", past.text(totalsOf(1)), "17 24")
	want(t, "controls in a replay", past.find("#pad, .frame a").Length(), 0)
	want(t, "totals past the end", judge.get(game+"?at=99").text(totalsOf(1)), "9 16")
	judge.get(game+"?at=soon").want(http.StatusUnprocessableEntity, "whole number")
}

func TestABrowsersGameIsOfferedHoweverManyHaveStartedSince(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--rate-limit", "0")
	owner := s.visitor()
	game := owner.startBowling("Ana Sample")
	for range 5 {
		for _, answer := range s.visitor().postAtOnce(41, "/bowling", fields("player", "Ben Sample")) {
			answer.next()
		}
	}
	offered, _ := owner.get("/").find(".carry-on a").Attr("href")
	want(t, "the game to carry on with", offered, game)
}
