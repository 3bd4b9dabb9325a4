package inprocess

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestSetUpFillsLanesAndFlagsAMissingAverage(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	const roster = "Ana Sample\tPins\t182.7\nBen Sample\tGutters\t\t3-4\nCy Sample\tPins\t140\nDi Sample\tGutters\t230"
	terms := strings.Fields("format teams scoring handicap games 2 lanes 1–2,3–4")
	review := organiser.Review(roster, terms...).Want(http.StatusOK, "2 on lane 1–2 and 2 on lane 3–4")
	want(t, "lanes", review.Values("[name=lane]"), "1–2,3–4,1–2,3–4")
	want(t, "notes", review.Text(".roster-note"), "Handicap 34. No average, so no handicap. Handicap 72. Handicap 0.")

	twice := organiser.Review("Ana Sample\nBen Sample\nANA  sample").Want(http.StatusUnprocessableEntity)
	wantIn(t, twice.Text("#roster-fault"), "Row 3")
	wantIn(t, twice.Text("#roster"), "Ben Sample")
	wantIn(t, organiser.Review("Ana Sample", "format", "teams").Want(http.StatusUnprocessableEntity).Text("#team-1-fault"), "A team is needed")
	organiser.Review("").Want(http.StatusUnprocessableEntity, "1 to 500 bowlers")
	organiser.Review("Ana Sample", "lanes", "101").Want(http.StatusUnprocessableEntity, "at most 100 lanes")

	game := organiser.SetUp(roster, terms...)
	again := organiser.Get("/bowling/setup?copy=" + strings.TrimPrefix(game, "/bowling/"))
	want(t, "the copied terms", again.Value("[name=format][checked]")+" "+again.Value("#lanes"), "teams 1–2, 3–4")
	copied := organiser.Review(again.Find("#roster").Text(), terms...).Want(http.StatusOK)
	want(t, "the copied roster", copied.Values("[name=player], [name=team]"), "Ana Sample,Pins,Cy Sample,Pins,Ben Sample,Gutters,Di Sample,Gutters")
}

func TestFiveHundredBowlersFitOnAHundredLanes(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	var roster strings.Builder
	for i := range 500 {
		fmt.Fprintf(&roster, "Sample Bowler %d\tTeam %d\t%d\n", i+1, i/5+1, 100+i%120)
	}
	game := organiser.SetUp(roster.String(), strings.Fields("format teams scoring handicap games 12 lanes 100 fill random")...)
	organiser.Post(game+"/rolls?lane=100", "ball", "X").Next()
	want(t, "bowlers in the standings", organiser.Get(game).Find("#bowlers tbody tr").Length(), 500)
	want(t, "bowlers on the last lane", organiser.Get(game+"?lane=100").Find(".line").Length(), 5)
	organiser.Post(game+"/entries", "player", "One Too Many", "team", "Team 1").Want(http.StatusUnprocessableEntity, "at most 500")
}

func TestAnAverageIsOfferedFromOfficialGamesAndThenNeverShifts(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.FirstOrganiser()
	first := organiser.SetUp("Ana Sample\nBen Sample", "games", "3")
	organiser.EnterTotal(first, 1, 1, 150)
	organiser.EnterTotal(first, 1, 2, 161)
	organiser.Post(first+"/rolls", "bowler", "1", "ball", "3").Next()
	organiser.EnterTotal(organiser.SetUp("Ana Sample", "rules", "no-tap"), 1, 1, 280)
	organiser.EnterTotal(organiser.StartBowling("Ana Sample"), 1, 1, 30)

	organiser.Review("Ana Sample", "scoring", "handicap").Want(http.StatusOK, "Handicap 58. Averages 155 over 2 official games")
	second := organiser.SetUp("Ana Sample\nCy Sample\t\t200", "scoring", "handicap")
	organiser.EnterTotal(second, 1, 1, 160)
	organiser.EnterTotal(second, 2, 1, 199)
	organiser.Post(second + "/finalise").Next()
	const announced = "1,Ana Sample,58,218 | 2,Cy Sample,18,217"
	want(t, "results", organiser.Results(second, "place", "name", "handicap", "total"), announced)

	organiser.EnterTotal(first, 1, 3, 300)
	s.Restart()
	want(t, "results after a later game", organiser.Results(second, "place", "name", "handicap", "total"), announced)
	organiser.Review("Ana Sample", "scoring", "handicap").Want(http.StatusOK, "Averages 192 over 4")
}

func TestWhatHappensOnAnyEvening(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	game := organiser.SetUp("Ana Sample\tPins\t200\nBen Sample\tPins\t150\nCy Sample\tGutters\t220", strings.Fields("format teams scoring handicap games 2 lanes 2")...)
	judge := organiser.Appoint(game, "Jo Sample")
	do := func(path, form string) {
		t.Helper()
		want(t, "where "+path+" leads", judge.Post(game+path, strings.Split(form, ",")...).Next(), game+"/desk")
	}
	do("/blinds", "bowler,2,game,1,until,2")
	judge.EnterTotal(game, 1, 1, 180)
	do("/substitutions", "bowler,1,game,2,player,Sub Sample,average,120")
	do("/entries", "player,Late Sample,team,gutters,lane,2,game,2,average,210.9")
	do("/lanes", "label,7")
	do("/moves", "bowler,5,lane,3")
	judge.EnterTotal(game, 3, 1, 198)
	do("/withdrawals", "bowler,3")
	judge.EnterTotal(game, 4, 2, 100)
	judge.Post(game+"/finalise").Want(http.StatusUnprocessableEntity, "Late Sample, game 2, frame 1, on Lane 7")
	judge.EnterTotal(game, 5, 2, 100)
	judge.Mend(game, "/handicaps", "bowler", "5", "average", "200")
	do("/roll-offs", "bowler,3,bowler,1")

	seen := judge.Get(game+"/finalise").Want(http.StatusOK, "Pins wins with 794").Value("[name=seen]")
	do("/lanes", "label,8")
	judge.Post(game+"/finalise", "seen", seen).Want(http.StatusConflict)
	do("/finalise", "seen,"+fmt.Sprint(len(judge.Records(game))))
	page := judge.Get(game).Want(http.StatusOK, "Final")
	want(t, "the bests", page.Text(".bests dt, .bests dd"), "High game, scratch 198 Cy Sample Most pins in all games, scratch 180 Ana Sample")
	want(t, "teams", page.Text("#teams .name, #teams b"), "Pins 794 Gutters 316")
	want(t, "bowlers", page.Text("#bowlers .name, #bowlers b"), "Ana Sample 198 Sub Sample 190 Late Sample 118 Cy Sample 198 Ben Sample 0")
	want(t, "places, with one who withdrew and one who was absent", page.Text("#bowlers tbody .rank"), "1 2 3 4 –")
	judge.Get(game+"?at=1").Want(http.StatusOK, "Sub Sample bowls for Ana Sample from game 2", "Cy Sample withdrew", "blind score of 140", "The results were finalised")

	organiser.Post(game+"/reopen", "reason", "A sheet was misread").Next()
	judge.EnterTotal(game, 5, 2, 290)
	do("/finalise", "anyway,")
	amended := judge.Get(game).Want(http.StatusOK, "These results were amended", "A sheet was misread", "Olive Sample")
	wantIn(t, amended.Text(".amendment tbody"), "Late Sample", "118 →becomes 308", "316 →becomes 506")
}

func TestABakerLaneNamesWhoseFrameItIs(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	game := organiser.SetUp("Ana Sample\tPins\nCy Sample\tGutters\nBen Sample\tPins", "format", "baker", "lanes", "1")
	for _, up := range []string{"Ana", "Cy", "Ben", "Cy", "Ana"} {
		wantIn(t, organiser.Get(game+"?lane=1").Text("#turn"), up+" Sample is up")
		organiser.Post(game+"/rolls", "ball", "X").Next()
	}
	want(t, "standings", organiser.Get(game).Text(".standings .name, .standings b"), "Pins 60 Gutters 30")
}

func TestALanesCodeOpensItUntilItsCardIsWithdrawn(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser, phone := s.FirstOrganiser(), s.Visitor()
	game := organiser.SetUp("Ana Sample\nBen Sample", "lanes", "2")
	code := func() string { return organiser.Get(game + "/cards").Find(".code").Last().Text() }
	old := code()
	phone.Get("/").Want(http.StatusOK, "Code on your lane's card")
	phone.Post("/bowling/codes", "code", "2222-2222").Want(http.StatusUnprocessableEntity, "No open lane has that code")
	want(t, "where the code leads", phone.Post("/bowling/codes", "code", strings.ToLower(strings.Replace(old, "-", " ", 1))).Next(), game+"?lane=2")
	want(t, "pads on lanes 1 and 2", fmt.Sprint(phone.Get(game+"?lane=1").Find("#pad").Length(), phone.Get(game+"?lane=2").Find("#pad").Length()), "0 1")

	organiser.Post(game+"/revocations", "grant", "2").Next()
	organiser.Post(game+"/cards", "lane", "2").Next()
	phone.Post("/bowling/codes", "code", old).Want(http.StatusForbidden, "withdrawn")
	phone.Post("/bowling/codes", "code", code()).Next()
	phone.Post(game+"/rolls?lane=2", "ball", "X").Next()
}
