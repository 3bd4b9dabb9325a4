package inprocess

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
)

const twoTeams = "Ana Álvarez\tAlley Cats\t150\t1\tOpen\nBen Sample\tAlley Cats\t150\t1\tSenior\nCy Sample\tOwls\t150\t2\tSenior"

func teamNight(t *testing.T) (organiser *visitor, game string) {
	t.Helper()
	t.Parallel()
	organiser = startSite(t).FirstOrganiser()
	return organiser, organiser.SetUp(twoTeams, "format", "teams", "games", "2")
}

// pressing is a form's inputs, with one of its buttons.
func pressing(page reply, form, button string) []string {
	page.T.Helper()
	return append(page.Inputs(form), page.Find(button).AttrOr("name", "none"), page.Value(button))
}

func TestAnAmendmentIsPreviewedThenStoredOnceAndTold(t *testing.T) {
	organiser, game := teamNight(t)
	organiser.Post(game+"/scores", "bowler", "3", "total", "180").Next()
	watch := organiser.Stranger().Watch(game + "/live")
	watch()
	preview := organiser.Post(game+"/amendments/preview", "bowler", "3", "player", "Dee Sample", "team", "alley cats", "division", "Senior", "reason", "Wrong row").
		Want(http.StatusOK, "Bowler: Cy Sample →becomes Dee Sample", "team: Owls →becomes Alley Cats", "0 →becomes 180")
	want(t, "records after a preview", len(organiser.Records(game)), 2)
	for range 2 {
		organiser.Post(game+"/amendments", preview.Inputs("#preview")...).Next()
	}
	want(t, "records", len(organiser.Records(game)), 3)
	want(t, "teams", watch().Text("#teams .name, #teams b"), "Alley Cats 180")

	organiser.Post(game+"/amendments", "name", "Spring Cup", "reason", "Mistyped").Next()
	want(t, "the heading on an open page", watch().Text("h1"), "Spring Cup")
	organiser.Post(game+"/amendments", "bowler", "2", "remove", "1", "reason", "Never came").Next()
	organiser.Get(game+"/audit").Want(http.StatusOK, "From paper: Cy Sample, game 1: total 180",
		"Bowler amended from Cy Sample to Dee Sample; Dee Sample, team amended from Owls to Alley Cats. Reason: Wrong row",
		"Name amended from Sample Cup to Spring Cup", "Ben Sample was entered by mistake, and was taken off the sheet")
	want(t, "the audit's bowlers", organiser.Get(game+"/audit").Text("#bowler option"), "Any Ana Álvarez Ben Sample Dee Sample")
	for _, page := range []string{"", "?lane=1", "/desk", "/print?sheets=1", "/cards", "/screen", "/scores", "/frames.csv", "/tools?bowler=1"} {
		wantNotIn(t, organiser.Get(game+page).Want(http.StatusOK).Body, "Ben Sample", "Owls")
	}
	refused := organiser.Post(game+"/amendments", "bowler", "1", "team", "Larks").Want(http.StatusUnprocessableEntity, "A reason is needed")
	want(t, "what was typed", refused.Value("#team"), "Larks")
}

func TestFinalResultsAreAmendedInOneStepWithTheirDivisions(t *testing.T) {
	organiser, game := teamNight(t)
	judge := organiser.Appoint(game, "Jo Sample")
	judge.Post(game+"/scores", strings.Fields("bowler 1 total 200 bowler 2 total 150 bowler 3 total 100")...).Next()
	judge.Post(game+"/calls", "bowler", "1", "note", "Look here").Next()
	judge.Post(game+"/finalise", "anyway", "1").Next()
	wantNotIn(t, judge.Get(game+"/desk").Text("main"), "Look here", "Calling", "Amend")
	judge.Post(game+"/amendments", "name", "Mine", "reason", "Why").Want(http.StatusUnprocessableEntity, "The results are final")

	organiser.Post(game+"/amendments", "bowler", "1", "division", "Senior", "reason", "She is sixty").Next()
	page := judge.Get(game).Want(http.StatusOK, "Final, amended", "She is sixty", "division: Open →becomes Senior")
	wantIn(t, page.Text(".amendment tbody tr"), "Ana Álvarez in Senior", "Ben Sample in Senior1501 →becomes 2")

	fix := strings.Fields("total_bowler 3 total 210 reason Misread")
	organiser.Post(game+"/corrections", fix...).Want(http.StatusUnprocessableEntity, "The results are final")
	preview := organiser.Post(game+"/corrections/preview", fix...).Want(http.StatusOK, "The results stay final")
	for range 2 {
		organiser.Post(game+"/corrections", preview.Inputs("#preview")...).Next()
	}
	want(t, "the places", judge.Results(game, "place", "name"), "1,Cy Sample | 2,Ana Álvarez | 3,Ben Sample")
	judge.Get(game+"/audit").Want(http.StatusOK, "Amended after finalising", "The final results were amended. Cy Sample, game 1 corrected from total 100 to total 210")
	judge.Post(game+"/rolls", "bowler", "1", "ball", "X").Want(http.StatusUnprocessableEntity)
}

func TestTheGridStoresAllOrNoneAndAsksBeforeItReplaces(t *testing.T) {
	organiser, game := teamNight(t)
	// fill types into the cells of a page, in their order, and leaves those marked _ alone.
	fill := func(page reply, cells string, more ...string) reply {
		form, typed := page.Inputs("#scores"), strings.Split(cells, " ")
		for i := 0; i < len(form); i += 2 {
			if form[i] == "total" && len(typed) > 0 {
				if typed[0] != "_" {
					form[i+1] = typed[0]
				}
				typed = typed[1:]
			}
		}
		return organiser.Post(game+"/scores", append(form, more...)...)
	}
	empty := organiser.Get(game + "/scores")
	refused := fill(empty, "180 301 b140 lots").Want(http.StatusUnprocessableEntity, "2 marked cells", "from 0 to 300", `"lots" is not a score`)
	want(t, "marked cells", refused.Values("[aria-invalid]"), "301,lots")
	want(t, "records", len(organiser.Records(game)), 1)
	fill(refused, "_ 201 _ 99").Next()
	want(t, "scores", organiser.Results(game, "name", "game 1", "game 2"), "Ana Álvarez,180,201 | Ben Sample,blind 140,99 | Cy Sample,,")
	wantNotIn(t, organiser.Get(game+"/print").Text("main"), "Corrections")

	organiser.Post(game+"/rolls", "bowler", "3", "ball", "7").Next()
	asked := fill(empty, "181 201 _ _ 120").Want(http.StatusConflict, "Someone else has made it 180 meanwhile", "frames that come to 7")
	want(t, "cells in question", asked.Values(".is-asked"), "181,120")
	fill(asked, "_").Want(http.StatusConflict)
	organiser.Post(game+"/rolls", "bowler", "3", "ball", "2").Next()
	asked = fill(asked, "_", "replace", "1").Want(http.StatusConflict, "frames that come to 9")
	fill(asked, "_", "replace", "1").Next()

	fill(organiser.Get(game+"/scores?lane=1"), "_  _").Next()
	organiser.Post(game+"/scores", "bowler", "3", "total", "").Next()
	want(t, "scores", organiser.Results(game, "name", "game 1", "game 2"), "Ana Álvarez,181, | Cy Sample,120, | Ben Sample,blind 140,99")
	want(t, "corrections", organiser.Get(game).Find(".correction").Length(), 2)
	organiser.Post(game+"/scores", "bowler", "9", "total", "100").Want(http.StatusUnprocessableEntity, "There is no bowler 9")
}

func TestScreensQuestionANearNameAndScriptsAreNotAsked(t *testing.T) {
	organiser, game := teamNight(t)
	late := []string{"player", "Late Sample", "team", "Alley Cat", "division", "Seniors"}
	asked := organiser.Post(game+"/entries", append(late, "asked", "")...).Want(http.StatusUnprocessableEntity, "Alley Cat would be a new team, and is nearly Alley Cats")
	asked = organiser.Post(game+"/entries", pressing(asked, "main form", "#use-1-1")...).Want(http.StatusUnprocessableEntity, "nearly Senior")
	organiser.Post(game+"/entries", asked.Inputs("main form")...).Next()
	want(t, "the late arrival", strings.Split(organiser.Results(game, "team", "division"), " | ")[3], "Alley Cats,Seniors")
	organiser.Post(game+"/substitutions", "tool", "substitutions", "asked", "", "bowler", "3", "player", "Ana Alvarez").Want(http.StatusUnprocessableEntity, "nearly Ana Álvarez")
	organiser.Post(game+"/substitutions", "bowler", "3", "player", "Ana Alvarez").Next()

	review := organiser.Review("Ben Sampel, Owl\nDee A, Reds\nEd B, Reds\nFay C, Blues", "format", "teams", "lanes", "1-4").Want(http.StatusOK)
	want(t, "answers on offer", review.Text("#doubts button"), "A sheet for each lane A sheet for each pair Yes, use Ben Sample Yes, use Owls")
	review = organiser.Post("/bowling/setup/review", pressing(review, "main form", "#use-1-2")...).Want(http.StatusOK, "2 on lane 1–2 and 2 on lane 3–4")
	review = organiser.Post("/bowling/setup/review", pressing(review, "main form", "#use-1-1")...)
	want(t, "the roster", review.Values("[name=player], [name=team]"), "Ben Sample,Owl,Dee A,Reds,Ed B,Reds,Fay C,Blues")
	mistyped := review.Inputs("main form")
	mistyped = append(mistyped, "player", "Cy Sampel", "team", "Blues")
	organiser.Post("/bowling/competitions", mistyped...).Want(http.StatusUnprocessableEntity, "nearly Cy Sample")
	organiser.Review("Ann A\nBob B", "lanes", "5 6 7 - 8").Want(http.StatusOK, "1 on lane 5, 1 on lane 6 and 0 on lane 7 - 8")
}

func TestACopyIsOfTheLatestDayAndKeepsAnAverageThatNothingHasOvertaken(t *testing.T) {
	organiser, game := teamNight(t)
	organiser.Post(game+"/scores", "bowler", "1", "total", "200").Next()
	organiser.SetUp("Dee Sample", "name", "An Old Night", "date", "2025-01-01")
	copied := organiser.Get("/bowling/setup").Want(http.StatusOK, "Same as last time: Sample Cup").Find(`a[href*="copy="]`).AttrOr("href", "")
	roster := organiser.Get(copied).Find("#roster").Text()
	want(t, "averages", organiser.Review(roster, "format", "teams").Values("[name=average]"), "200,150,150")
}

func TestABigNightNamesItsTeamsAndCanBeSearched(t *testing.T) {
	t.Parallel()
	organiser, roster := startSite(t).FirstOrganiser(), "Jørgen Sample\tTeam 0\t\t1\n"
	totals := []string{"game", "1"}
	for i := 1; i < 96; i++ {
		roster += fmt.Sprintf("Sample %d\tTeam %d\t\t%d\n", i, i/4, i/4+1)
		totals = append(totals, "bowler", fmt.Sprint(i+1), "total", fmt.Sprint(100+i))
	}
	game := organiser.SetUp(roster, "format", "teams", "games", "2")
	organiser.Post(game+"/scores", totals...).Next()
	want(t, "the lane's team", organiser.Get(game+"?lane=2").Text(".team-totals .name, .team-totals b"), "Team 1 422")
	want(t, "on the desk", organiser.Get(game+"/desk").Text("#lane-2 .team-totals b, #lane-2 .scores li:first-child b"), "422 game 1 104")
	wantIn(t, organiser.Get(game+"/cards").Text(".card:nth-child(2)"), "Team 1")
	found := organiser.Get(game + "?q=sample+95")
	want(t, "found", found.Text(".standings tbody .rank, .standings .name"), "1 Team 23 1 Sample 95")
	want(t, "where the name leads", found.Find("#bowlers tbody a").AttrOr("href", ""), game+"?lane=24")
	want(t, "found without the stroke", organiser.Get(game+"?q=jorgen").Text(".standings .name"), "Team 0 Jørgen Sample")
	double := organiser.Post("/players", "player", "Georgie Sample").Next()
	organiser.Post(double+"/merge", "into", "Jørgen Sample").Next()
	want(t, "found by a merged name", organiser.Get(game+"?q=georgie").Text(".standings .name"), "Team 0 Jørgen Sample")

	preview := organiser.Post(game+"/totals", "bowler", "2", "total", "300", "reason", "Misread").Want(http.StatusOK, "more changes")
	want(t, "rows in a preview", preview.Find("tbody tr").Length(), 10)
	organiser.Post(game+"/finalise", "anyway", "1").Next()
	printed := organiser.Get(game + "/print?sheets=1")
	want(t, "tables and sheets", [2]int{printed.Find(".printed-totals").Length(), printed.Find(".sheet").Length()}, [2]int{24, 0})
	wantIn(t, organiser.Results(game, "place", "name", "status"), "| ,Jørgen Sample,absent")
}

func TestAStruckGamesPageSaysWhy(t *testing.T) {
	organiser, game := teamNight(t)
	organiser.Post(game+"/scores", "bowler", "1", "total", "200").Next()
	subject := strings.Replace(game[1:], "/", ".", 1)
	organiser.Post("/leaderboards/strike", "subject", subject, "bowler", "1", "game", "1", "reason", "A faulty lane").Next()
	for _, page := range []string{"", "?lane=1"} {
		wantNotIn(t, organiser.Get(game+page).Want(http.StatusOK, "game 1 struck from the leaderboards: A faulty lane").Body, "Struck out:")
	}
	organiser.Post("/leaderboards/strike", "subject", subject, "reason", "Only practice").Next()
	organiser.Get(game).Want(http.StatusOK, "Struck out:", "Only practice")
}

func TestBowlAgainTakesBothJudgesAlongAndNobodyWhoWasErased(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host, organiser := s.Visitor(), s.FirstOrganiser()
	game := host.StartBowling("Ana Sample", "Ben Sample")
	second := host.SecondJudge(game)
	second.Post(game + "/again").Want(http.StatusUnprocessableEntity)
	host.Bowl(game, strings.Repeat("X ", 24))
	organiser.Post(organiser.Get("/players?q=Ben").Find(`#view a[href^="/players/"]`).AttrOr("href", "") + "/erase").Next()
	s.Visitor().Post(game + "/again").Want(http.StatusForbidden)
	next := second.Post(game + "/again").Next()
	want(t, "where the other judge is led", host.Post(game+"/again").Next(), next)
	host.Bowl(next, "7")
	second.Bowl(next, "2")
	want(t, "the bowlers", host.Results(next, "name", "total"), "Ana Sample,9")
	host.CheckLog(host.Get(next+"/log.jsonl").Body, "").Want(http.StatusOK, "This log verifies")
}

func TestACorrectionWarnsOfALaterBallAndAdvisesNoFlag(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "7")
	wantNotIn(t, judge.Post(game+"/corrections", strings.Fields("bowler 1 frame 1 balls 10 reason Why")...).Want(http.StatusUnprocessableEntity, "Write X").Body, "--pins")
	judge.Post(game+"/corrections", strings.Fields("bowler 1 frame 1 balls 6 reason Why")...).Next()
	judge.Bowl(game, "2")
	form := judge.Get(game + "/corrections/new?reverts=3").Inputs("#correction")
	judge.Post(game+"/corrections/preview", form...).Want(http.StatusOK, "is now 62. Reverting takes back the later balls too")
}

func TestAnAmendmentStoresOnlyWhatWasEditedAndPreviewed(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	game := organiser.SetUp("Ana Sample\t\t150\nBen Sample\t\t150", "games", "2", "scoring", "handicap", "percent", "100", "basis", "200")
	organiser.Post(game+"/scores", "bowler", "1", "total", "100").Next()
	form := organiser.Get(game + "/amendments/new").Inputs("#amend-terms form")
	organiser.Post(game+"/amendments", "date", "2026-04-01", "percent", "80", "reason", "Meanwhile").Next()
	form[slices.Index(form, "name")+1], form[slices.Index(form, "reason")+1] = "Sample Shield", "Mistyped"
	confirm := organiser.Post(game+"/amendments/preview", form...).Want(http.StatusOK).Inputs("#preview")
	organiser.Post(game+"/amendments", "games", "3", "reason", "Meanwhile").Next()
	organiser.Post(game+"/amendments", confirm...).Next()
	organiser.Get(game).Want(http.StatusOK, "Sample Shield", "1 Apr 2026", "3 games", "80% of 200")

	organiser.Post(game+"/amendments", "scoring", "handicp", "reason", "Why").Want(http.StatusUnprocessableEntity, "scratch or handicap")
	organiser.Post(game+"/substitutions", "bowler", "1", "game", "2", "player", "Sam Sample").Next()
	organiser.Post(game+"/finalise", "anyway", "1").Next()
	organiser.Post(game+"/amendments", confirm...).Want(http.StatusUnprocessableEntity, "finalised after your preview")
	organiser.Post("/leaderboards/strike", "subject", "bowling."+path.Base(game), "bowler", "1", "game", "1", "reason", "Practice").Next()
	organiser.Post(game+"/amendments", "bowler", "3", "game", "1", "reason", "Why").Want(http.StatusUnprocessableEntity, "Game 1 is struck out")
	organiser.Post(game+"/amendments", "bowler", "3", "for", "2", "reason", "The wrong bowler").Next()
	organiser.Get(game+"/audit").Want(http.StatusOK, "Sam Sample, in place of amended from Ana Sample to Ben Sample")
}

func TestSetUpQuestionsWhatItCannotTell(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	organiser.Review("Ann A, Reds\nBob B, Blues").Want(http.StatusOK, "Is Reds a team", "Yes, use Bob B")
	organiser.Review("Ann A, Blues\nBob B, Blue\nCy C, Blues", "format", "teams").Want(http.StatusOK, "Yes, use Blues")
	organiser.Review("Ann A", "lanes", "1 to 4").Want(http.StatusOK, "A sheet for each lane")
	for _, lanes := range []string{"5;6", "5.6", "5/6 7/8"} {
		want(t, "cards for "+lanes, organiser.Get(organiser.SetUp("Ann A\nBob B", "lanes", lanes)+"/cards").Find(".card").Length(), 2)
	}
}
