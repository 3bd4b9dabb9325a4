package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestSetUpFillsLanesAndFlagsAMissingAverage(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).firstOrganiser()
	const roster = "Ana Sample\tPins\t182.7\nBen Sample\tGutters\t\t3-4\nCy Sample\tPins\t140\nDi Sample\tGutters\t230"
	terms := strings.Fields("format teams scoring handicap games 2 lanes 1–2,3–4")
	review := organiser.review(roster, terms...).want(http.StatusOK, "2 on lane 1–2 and 2 on lane 3–4")
	want(t, "lanes", review.values("[name=lane]"), "1–2,3–4,1–2,3–4")
	want(t, "notes", review.text(".roster-note"), "Handicap 34. No average, so no handicap. Handicap 72. Handicap 0.")

	twice := organiser.review("Ana Sample\nBen Sample\nANA  sample").want(http.StatusUnprocessableEntity)
	wantIn(t, twice.text("#roster-fault"), "Row 3")
	wantIn(t, twice.text("#roster"), "Ben Sample")
	wantIn(t, organiser.review("Ana Sample", "format", "teams").want(http.StatusUnprocessableEntity).text("#team-1-fault"), "A team is needed")
	organiser.review("").want(http.StatusUnprocessableEntity, "1 to 500 bowlers")
	organiser.review("Ana Sample", "lanes", "101").want(http.StatusUnprocessableEntity, "at most 100 lanes")

	game := organiser.setUp(roster, terms...)
	again := organiser.get("/bowling/setup?copy=" + strings.TrimPrefix(game, "/bowling/"))
	want(t, "the copied terms", again.value("[name=format][checked]")+" "+again.value("#lanes"), "teams 1–2, 3–4")
	copied := organiser.review(again.find("#roster").Text(), terms...).want(http.StatusOK)
	want(t, "the copied roster", copied.values("[name=player], [name=team]"), "Ana Sample,Pins,Cy Sample,Pins,Ben Sample,Gutters,Di Sample,Gutters")
}

func TestFiveHundredBowlersFitOnAHundredLanes(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).firstOrganiser()
	var roster strings.Builder
	for i := range 500 {
		fmt.Fprintf(&roster, "Sample Bowler %d\tTeam %d\t%d\n", i+1, i/5+1, 100+i%120)
	}
	game := organiser.setUp(roster.String(), strings.Fields("format teams scoring handicap games 12 lanes 100 fill random")...)
	organiser.post(game+"/rolls?lane=100", "ball", "X").next()
	want(t, "bowlers in the standings", organiser.get(game).find("#bowlers tbody tr").Length(), 500)
	want(t, "bowlers on the last lane", organiser.get(game+"?lane=100").find(".line").Length(), 5)
	organiser.post(game+"/entries", "player", "One Too Many", "team", "Team 1").want(http.StatusUnprocessableEntity, "at most 500")
}

func TestAnAverageIsOfferedFromOfficialGamesAndThenNeverShifts(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).firstOrganiser()
	first := organiser.setUp("Ana Sample\nBen Sample", "games", "3")
	organiser.enterTotal(first, 1, 1, 150)
	organiser.enterTotal(first, 1, 2, 161)
	organiser.post(first+"/rolls", "bowler", "1", "ball", "3").next()
	organiser.enterTotal(organiser.setUp("Ana Sample", "rules", "no-tap"), 1, 1, 280)
	organiser.enterTotal(organiser.startBowling("Ana Sample"), 1, 1, 30)

	organiser.review("Ana Sample", "scoring", "handicap").want(http.StatusOK, "Handicap 58. Averages 155 over 2 official games")
	second := organiser.setUp("Ana Sample\nCy Sample\t\t200", "scoring", "handicap")
	organiser.enterTotal(second, 1, 1, 160)
	organiser.enterTotal(second, 2, 1, 199)
	organiser.post(second + "/finalise").next()
	const announced = "1,Ana Sample,58,218 | 2,Cy Sample,18,217"
	want(t, "results", organiser.results(second, "place", "name", "handicap", "total"), announced)

	organiser.enterTotal(first, 1, 3, 300)
	organiser.site.restart()
	want(t, "results after a later game", organiser.results(second, "place", "name", "handicap", "total"), announced)
	organiser.review("Ana Sample", "scoring", "handicap").want(http.StatusOK, "Averages 192 over 4")
}

func TestWhatHappensOnAnyEvening(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).firstOrganiser()
	game := organiser.setUp("Ana Sample\tPins\t200\nBen Sample\tPins\t150\nCy Sample\tGutters\t220", strings.Fields("format teams scoring handicap games 2 lanes 2")...)
	judge := organiser.appoint(game, "Jo Sample")
	do := func(path, form string) {
		t.Helper()
		want(t, "where "+path+" leads", judge.post(game+path, strings.Split(form, ",")...).next(), game+"/desk")
	}
	do("/blinds", "bowler,2,game,1,until,2")
	judge.enterTotal(game, 1, 1, 180)
	do("/substitutions", "bowler,1,game,2,player,Sub Sample,average,120")
	do("/entries", "player,Late Sample,team,gutters,lane,2,game,2,average,210.9")
	do("/lanes", "label,7")
	do("/moves", "bowler,5,lane,3")
	judge.enterTotal(game, 3, 1, 198)
	do("/withdrawals", "bowler,3")
	judge.enterTotal(game, 4, 2, 100)
	judge.post(game+"/finalise").want(http.StatusUnprocessableEntity, "Late Sample, game 2, frame 1, on Lane 7")
	judge.enterTotal(game, 5, 2, 100)
	judge.mend(game, "/handicaps", "bowler", "5", "average", "200")
	do("/roll-offs", "bowler,3,bowler,1")

	seen := judge.get(game+"/finalise").want(http.StatusOK, "Pins wins with 794").value("[name=seen]")
	do("/lanes", "label,8")
	judge.post(game+"/finalise", "seen", seen).want(http.StatusConflict)
	do("/finalise", "seen,"+fmt.Sprint(len(judge.records(game))))
	page := judge.get(game).want(http.StatusOK, "Final")
	want(t, "the bests", page.text(".bests dt, .bests dd"), "High game, scratch 198 Cy Sample High series, scratch 198 Cy Sample")
	want(t, "teams", page.text("#teams .name, #teams b"), "Pins 794 Gutters 316")
	want(t, "bowlers", page.text("#bowlers .name, #bowlers b"), "Cy Sample 198 Ana Sample 198 Sub Sample 190 Late Sample 118 Ben Sample 0")
	judge.get(game+"?at=1").want(http.StatusOK, "Sub Sample bowls for Ana Sample from game 2", "Cy Sample withdrew", "blind score of 140", "The results were finalised")

	organiser.post(game+"/reopen", "reason", "A sheet was misread").next()
	judge.enterTotal(game, 5, 2, 290)
	do("/finalise", "anyway,")
	amended := judge.get(game).want(http.StatusOK, "These results were amended", "A sheet was misread", "Olive Sample")
	wantIn(t, amended.text(".amendment tbody"), "Late Sample", "118 →becomes 308", "316 →becomes 506")
}

func TestABakerLaneNamesWhoseFrameItIs(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).firstOrganiser()
	game := organiser.setUp("Ana Sample\tPins\nCy Sample\tGutters\nBen Sample\tPins", "format", "baker", "lanes", "1")
	for _, up := range []string{"Ana", "Cy", "Ben", "Cy", "Ana"} {
		wantIn(t, organiser.get(game+"?lane=1").text("#turn"), up+" Sample is up")
		organiser.post(game+"/rolls", "ball", "X").next()
	}
	want(t, "standings", organiser.get(game).text(".standings .name, .standings b"), "Pins 60 Gutters 30")
}

func TestALanesCodeOpensItUntilItsCardIsWithdrawn(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, phone := s.firstOrganiser(), s.visitor()
	game := organiser.setUp("Ana Sample\nBen Sample", "lanes", "2")
	code := func() string { return organiser.get(game + "/cards").find(".code").Last().Text() }
	old := code()
	phone.get("/").want(http.StatusOK, "Code on your lane's card")
	phone.post("/bowling/codes", "code", "2222-2222").want(http.StatusUnprocessableEntity, "No open lane has that code")
	want(t, "where the code leads", phone.post("/bowling/codes", "code", strings.ToLower(strings.Replace(old, "-", " ", 1))).next(), game+"?lane=2")
	want(t, "pads on lanes 1 and 2", fmt.Sprint(phone.get(game+"?lane=1").find("#pad").Length(), phone.get(game+"?lane=2").find("#pad").Length()), "0 1")

	organiser.post(game+"/revocations", "grant", "2").next()
	organiser.post(game+"/cards", "lane", "2").next()
	phone.post("/bowling/codes", "code", old).want(http.StatusForbidden, "withdrawn")
	phone.post("/bowling/codes", "code", code()).next()
	phone.post(game+"/rolls?lane=2", "ball", "X").next()
}
