package inprocess

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/league"
	"github.com/scorehall/scorehall/handlers/commands"
)

func TestSettingUpALeagueKeepsWhatWasTypedAndStartsOne(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	form := v.Get("/leagues/new").Want(http.StatusOK, "90% of (220 − 157) = a handicap of 56", "How many games does a book average last?")
	typed := []string{"name", "Sample League", "roster", "Name\tTeam\tBook\nAna Sample\tOwls\t170\nVacant\tLarks\t\nAnna Sample\t\t99\nEd Sample\tOwl\t", "date", "2026-09-01", "off", "8 Sep 2026", "percent", "2/3"}
	v.Htmx().Post("/leagues/examples", form.Form("#setup", typed...)...).Want(http.StatusOK, "a handicap of 42", "6 weeks on Tuesdays, from Tue 1 Sep 2026 to Tue 13 Oct 2026")

	refused := v.Post("/leagues", form.Form("#setup", append(typed, "basis", "900", "step", "preview")...)...).Want(http.StatusUnprocessableEntity, "The basis is from 1 to 300")
	preview := v.Post("/leagues", refused.Form("#setup", "basis", "210", "step", "preview")...)
	preview.Want(http.StatusOK, "Ana Sample (book 170)", "Anna Sample would be a new player, and is nearly Ana Sample", "Owl and Owls would be two teams", "2/3 of 210")
	want(t, "the players before it is confirmed", v.Get("/players?q=ana").Find("main li a[href^='/players/']").Length(), 0)
	want(t, "the percent on going back", v.Post("/leagues", preview.Form("#setup", "step", "edit")...).Value("#percent"), "2/3")

	office := v.Post("/leagues", preview.Form("#setup")...).Next()
	want(t, "where a second press leads", v.Post("/leagues", preview.Form("#setup")...).Next(), office)
	want(t, "leagues", v.Get("/leagues").Find(".card").Length(), 1)
	schedule := v.Get(strings.Replace(office, "office", "schedule", 1))
	want(t, "the weeks", schedule.Text("#schedule tbody th"), "1. 1 Sep 2. 15 Sep 3. 22 Sep 4. 29 Sep 5. 6 Oct 6. 13 Oct")
	want(t, "byes", strings.Count(schedule.Text("#schedule"), "bye"), 6)
}

func TestALeaguePastItsLimitsIsRefused(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	roster := func(bowlers, teams int) (text string) {
		for i := range bowlers {
			text += fmt.Sprintf("Bowler %d, Team %d, 150\n", i, i%teams)
		}
		return text
	}
	v.Post("/leagues", "name", "Large", "roster", roster(65, 65)).Want(http.StatusRequestEntityTooLarge, "at most 64 teams, and this would have 65")
	v.Post("/leagues", "name", "Large", "roster", roster(1001, 64)).Want(http.StatusRequestEntityTooLarge, "at most 1,000 bowlers")
	v.Post("/leagues", "name", "Large", "roster", roster(4, 2), "weeks", "53").Want(http.StatusRequestEntityTooLarge, "at most 52 weeks")
	largest := strings.TrimSuffix(v.Post("/leagues", "name", "Large", "roster", roster(1000, 64), "weeks", "52", "line_up", "6").Next(), "/office")
	want(t, "the largest league's matches", v.Get(v.Post(largest+"/openings", "week", "52").Next()).Find(".match").Length(), 32)
}

func TestACardLeadsToWhereverItsTeamBowlsAndScoresThePair(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	captain, card := l.Visitor(), l.card(1)
	want(t, "where a card leads before the night", captain.Post(card).Next(), l.address+"/team?team=1")
	night := l.open(1)
	captain.Get(card).Want(http.StatusOK, "Lanes 1–2: Owls v Larks")
	lane := captain.Post(card).Next()
	want(t, "where it leads once it has been used", captain.Get(card).Next(), lane)

	form := l.address + "/line-up?week=1&team=1&game=1"
	was := captain.Get(form).Form("#line-up")
	captain.Post(form, captain.Get(form).Form("#line-up", "bowler", "new", "bowler", fields(was...)["bowler"][0], "player", "Sue Sample")...).Next()
	captain.Post(form, append(was, "absent", "2")...).Want(http.StatusConflict, "someone else has changed this line-up")
	captain.Get(lane).Want(http.StatusOK, "Sue Sample is up", "book 130, hcp 81")

	watching := l.Visitor().Watch(l.address + "/match/live?week=1&team=2")
	watching()
	captain.Post(night+"/rolls", "lane", "1", "ball", "X").Next()
	captain.Post(night+"/rolls", "lane", "2", "ball", "9").Want(http.StatusForbidden, "another lane")
	want(t, "the other team's lane", captain.Post(l.address+"/scorers", "week", "1", "team", "2").Next(), night+"?lane=2")
	captain.Post(night+"/rolls", "lane", "2", "ball", "9").Next()
	captain.Post(l.address+"/scorers", "week", "1", "team", "3").Want(http.StatusForbidden, "either team's card")
	awaitIn(watching, "#board", "Larks need 20 more pins for game 1")
	want(t, "if it ended now", l.Visitor().Get(l.address+"/screen?week=1").Text("#live-standings tbody tr:first-child > :nth-child(-n+4)"), "1 Owls 2 0")

	l.secretary.Post(l.address+"/revocations", "grant", "1").Next()
	captain.Post(night+"/rolls", "lane", "2", "ball", "-").Want(http.StatusForbidden, "has ended")
	captain.Post(card).Want(http.StatusForbidden, "withdrawn")
	l.secretary.Post(l.address+"/cards", "team", "1").Next()
	want(t, "where the new card leads", captain.Post(l.card(1)).Next(), lane)
}

func TestChoosingABowlerForAnotherPlaceMakesTheTwoChangePlaces(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	night, form := l.open(1), l.address+"/line-up?week=1&team=1&game=1"
	page := l.secretary.Get(form)
	ben, cy := fields(page.Form("#line-up")...)["bowler"][1], page.Find("optgroup[label=Larks] option").AttrOr("value", "")
	l.secretary.Post(form, page.Form("#line-up", repeated("bowler", ben, ben)...)...).Next()
	want(t, "the order", l.secretary.Get(night+"?lane=1&game=2").Text(".line .name"), "Ben Sample Ana Sample")
	l.secretary.Post(form, repeated("bowler", ben, cy)...).Want(http.StatusUnprocessableEntity, "Cy Sample bowls that game for another team on the same date")
	l.change("date?week=1&team=1", "who", "1", "date", "2026-03-01")
	l.secretary.Post(form, repeated("bowler", ben, cy)...).Next()
}

func TestARecapTakesSubstitutesBlindsAndTheCaptainsTotals(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	l.open(1)
	v, recap := l.secretary, recapAt(l.address, 1, 1)
	want(t, "a mistyped cell", v.TypeRecap(recap, "1800 _ _ _ _ _ _ _").Want(http.StatusUnprocessableEntity).Value("[aria-invalid]"), "1800")
	v.TypeRecap(recap, level, repeated("check", "600", "700")...).Want(http.StatusUnprocessableEntity, "the games of Larks do not add up", "come to 600, and to 816 with handicap")

	longer := v.TypeRecap(recap, "180 _ b 140 150 150 v i99", "add_row", "1").Want(http.StatusOK)
	filled := append(repeated("player", "Ana Sample", "Ben Sample", "Sue Sampel", "Cy Sample", "Di Sample"), repeated("total", "180", "", "b", "140", "", "200", "150", "150", "v", "i99")...)
	asked := v.Post(recap, longer.Form("#scores", filled...)...).Want(http.StatusConflict, "Sue Sampel would be a new player, and is nearly Sue Sample")
	v.Post(recap, asked.Form("#scores", repeated("player", "Ana Sample", "Ben Sample", "sue sample", "Cy Sample", "Di Sample")...)...).Next()

	match := l.Visitor().Get(l.address + "/match?week=1&team=1")
	want(t, "the Owls' sums", match.Text("#recap-1-0 tfoot tr:nth-child(-n+2) td"), "320 340 660 108 144 252")
	want(t, "the Larks' games", match.Text("#recap-2-0 tbody td"), "150 150 300 v120 120 i99 99")
	want(t, "the averages", l.Visitor().Table(l.address+"/averages.csv", "games"), "1 | 1 | 2 | 0 | 0 | 0 | 0 | 0 | 1")
	v.Get(l.address+"/week?week=1").Want(http.StatusOK, "Wrens v Jays: not in")
	l.Visitor().Get("/leaderboards").Want(http.StatusOK, "Sue Sample")
}

func TestARecapAsksBeforeItReplacesWhatAPhoneEntered(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	night, recap := l.open(1), recapAt(l.address, 1, 1)
	opened := l.secretary.Get(recap)
	for range 20 {
		l.secretary.Post(night+"/rolls", "bowler", "1", "ball", "4").Next()
	}
	typed := opened.Form("#scores", repeated("total", strings.Fields(level)...)...)
	asked := l.secretary.Post(recap, typed...).Want(http.StatusConflict, "Someone else has changed this match", "Ana Sample has frames in game 1 that come to 80")
	answer := asked.Value("#replace")
	mended := asked.Form("#scores", append(repeated("total", strings.Fields("80"+level[3:])...), "confirmed", answer)...)
	asked = l.secretary.Post(recap, mended...).Want(http.StatusConflict)
	wantNotIn(t, asked.Text("#question"), "would be cleared")
	l.secretary.Post(recap, asked.Form("#scores", "confirmed", asked.Value("#replace"))...).Next()
	wantIn(t, l.Visitor().Get(night+"?lane=1&game=1").Text(totalsOf(1)), "8 16 24")
}

// twoWeeksOn has two issued sheets. Ana's first game is what gives the Owls their handicap, and their points, in week 2.
func twoWeeksOn(t *testing.T) (l sampleLeague, sheets [2]string) {
	t.Helper()
	l = newLeague(t)
	l.paper(1, "50"+level[3:], level)
	sheets[0] = l.issue(1)
	l.paper(2, level, level)
	return l, [2]string{sheets[0], l.issue(2)}
}

func TestCorrectingAnOldWeekShowsWhatMovesAndLeavesItsSheetsAsAnnounced(t *testing.T) {
	t.Parallel()
	l, sheets := twoWeeksOn(t)
	announced, before := l.Visitor().Get(sheets[1]).Want(http.StatusOK, "Fees are due.", "Next: week 3").Text(".first-page, #rosters"), l.points("")
	following := l.Visitor().Watch(sheets[1] + "/live")
	wantNotIn(t, following().Body, "Amended")

	recap := recapAt(l.address, 1, 1)
	asked := l.secretary.TypeRecap(recap, "250"+level[3:]).Want(http.StatusConflict)
	wantIn(t, asked.Text(".of-bowlers"), "Ana Sample: average 100 →becomes 200 in week 2; handicap 108 →becomes 18 in week 2")
	wantIn(t, asked.Text(".of-points"), "Owls: points 0.5 →becomes 2.5 in week 1; points 3 →becomes 0 in week 2")
	want(t, "the points before it is confirmed", l.points(""), before)
	asked = l.secretary.Post(recap, asked.Form("#scores", "confirmed", asked.Value("#replace"))...).Want(http.StatusUnprocessableEntity, "A reason is needed")
	l.secretary.Post(recap, asked.Form("#scores", "confirmed", asked.Value("#replace"), "reason", "Misread")...).Next()

	awaitIn(following, "#amended", "game 1 50 →becomes 250 in week 1")
	want(t, "the points differ", l.points("") != before, true)
	l.Restart()
	want(t, "the sheet, read again from the log", l.Visitor().Get(sheets[1]).Text(".first-page, #rosters"), announced)
	want(t, "its standings as a file", l.points("?sheet=2"), before)
	want(t, "the second edition", l.issue(2), l.address+"/sheets/3")
	want(t, "a second press", l.issue(2), l.address+"/sheets/3")
	l.Visitor().Get(sheets[1]).Want(http.StatusOK, "issued again")
}

func TestASecretaryCanKeepLaterHandicapsAsTheyWereBowled(t *testing.T) {
	t.Parallel()
	for name, correct := range map[string]func(sampleLeague){
		"on the recap": func(l sampleLeague) {
			asked := l.secretary.TypeRecap(recapAt(l.address, 1, 1), "250"+level[3:]).Want(http.StatusConflict, "Keep later handicaps")
			l.secretary.Post(recapAt(l.address, 1, 1), asked.Form("#scores", "confirmed", asked.Value("#replace"), "reason", "Misread", "keep", "1")...).Next()
		},
		"on the lane's sheet": func(l sampleLeague) {
			night := l.open(1)
			preview := l.secretary.Post(night+"/totals", "bowler", "1", "game", "1", "total", "250", "reason", "Misread")
			preview.Want(http.StatusOK, "handicap 108 →becomes 18 in week 2", "Keep later handicaps")
			l.secretary.Post(night+"/corrections", preview.Form("#preview", "keep", "1")...).Next()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, _ := twoWeeksOn(t)
			second := func() string { return l.Visitor().Get(l.address + "/week?week=2").Text("#matches") }
			before := second()
			correct(l)
			want(t, "week 2", second(), before)
			wantIn(t, l.Visitor().Table(l.address+"/averages.csv", "name", "average"), "Ana Sample,175")
			wantIn(t, l.points("?week=1"), "Owls,2.5")
		})
	}
}

func TestABowlerFindsTheirNextLaneTheirArithmeticAndACalendar(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "name", "Pins, Pals; Ünïcode and a name that is long enough to fold")
	l.paper(1, "151"+level[3:], level)
	v := l.Visitor()
	own := v.Get(v.Get(l.address+"/bowlers").Find("#roster-1 tbody a").AttrOr("href", ""))
	own.Want(http.StatusOK, "301 pins ÷ 2 games = an average of 150. 90% of (220 − 150) = a handicap of 63.", "Next: Tue 10 Mar 2026, lane", "151 150")
	want(t, "lines in the chart", own.Find("#form .chart-plot .chart-line").Length(), 2)
	home := v.Get(v.Post(own.Find("form[action*='/me']").AttrOr("action", "")).Next())
	wantIn(t, home.Text("#standings .is-own"), "Owls", "Your team")
	wantIn(t, home.Text("#arithmetic"), "a handicap of 63")
	want(t, "a stranger's own teams", l.Visitor().Get(l.address).Find(".is-own").Length(), 0)

	calendar := v.Get(l.address + "/schedule.ics?team=1").Body
	for line := range strings.SplitSeq(calendar, "\r\n") {
		want(t, "a line fits", len(line) <= 75, true)
	}
	want(t, "events", strings.Count(calendar, "BEGIN:VEVENT"), 6)
	wantIn(t, strings.ReplaceAll(calendar, "\r\n ", ""), "DTSTART;VALUE=DATE:20260303\r\nSUMMARY:Pins\\, Pals\\; Ünïcode", "week 1. Lanes 1–2: Owls v Larks")
}

func TestASeasonEndsWithARollOffAndTheNextTakesItsAverages(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "weeks", "2", "position_rounds", "2", "percent", "0")
	l.paper(1, "160"+level[3:], "170"+level[3:])
	l.Visitor().Get(l.issue(1)).Want(http.StatusOK, "Lanes 1–2 Wrens v Owls")
	l.paper(2, level, level)
	l.Visitor().Get(l.issue(2)).Want(http.StatusOK, "Wrens and Owls need a roll-off")
	l.change("roll-off", "winner", "1 1")
	l.issue(2)
	l.secretary.Post(l.address+"/sheets", "week", "1", "notice", "An earlier sheet, issued again").Next()
	l.Visitor().Get("/leagues").Want(http.StatusOK, "Past seasons", "Champions: Owls")
	want(t, "the first of the standings", strings.Split(l.points(""), " | ")[0], "Owls,4")

	book, err := excelize.OpenReader(bytes.NewReader([]byte(l.Visitor().Get(l.address + "/season.xlsx").Body)))
	must(t, err)
	lost, err := book.GetCellValue("Standings", "D2")
	must(t, err)
	want(t, "the workbook", fmt.Sprint(book.GetSheetList(), " ", lost), "[Standings Matches Averages] 2")

	form := l.organiser.Get("/leagues/new?after=" + strings.TrimPrefix(l.address, "/leagues/"))
	next := strings.TrimSuffix(l.organiser.Post("/leagues", form.Form("#setup", "name", "The Next")...).Next(), "/office")
	wantIn(t, l.Visitor().Table(next+"/averages.csv", "name", "team", "book"), "Ana Sample,Owls,152 | Ben Sample,Owls,150", "Sue Sample,,130")
	l.Visitor().Get(next).Want(http.StatusOK, "2 games a night · line-ups of 2 · scratch", "The season before")
	l.secretary.Get(next + "/office").Want(http.StatusForbidden)
}

func TestAnotherGameThatTakesANightsIDIsNeverAdopted(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	const id = "00000000-0000-4000-8000-000000000001"
	live, err := l.Service.Hall.Leagues.Find(strings.TrimPrefix(l.address, "/leagues/"))
	must(t, err)
	_, err = commands.Run(t.Context(), l.Service, live, league.OpenWeek{Week: 1, Night: id}, events.Caller{Organiser: true})
	must(t, err)
	l.Visitor().Get(l.address+"/log.jsonl").Want(http.StatusConflict, "The opening of week 1 was cut off")
	squatter := l.Visitor().Post("/bowling", "id", id, "player", "Someone Else").Next()
	l.secretary.Get(l.address+"/week?week=1").Want(http.StatusOK, "Open week 1")
	night := l.open(1)
	want(t, "the night is another game", night != squatter && night != "", true)
	l.Visitor().CheckLog(l.Visitor().Get(l.address+"/log.jsonl").Body, "").Want(http.StatusOK, "This log verifies")
}

func TestAMergeJoinsTwoAveragesAndAnErasureLeavesThePoints(t *testing.T) {
	t.Parallel()
	l, sheets := twoWeeksOn(t)
	before := l.points("")
	l.organiser.Post(l.organiser.Profile("Cy Sample") + "/erase").Next()
	want(t, "the points", l.points(""), before)
	for _, page := range []string{sheets[0], l.address + "/bowlers", l.address + "/match?week=1&team=2", l.address + "/audit", l.address + "/averages.csv", l.address + "/log.jsonl"} {
		wantNotIn(t, l.Visitor().Get(page).Want(http.StatusOK).Body, "Cy Sample")
	}
	asked := l.secretary.TypeRecap(recapAt(l.address, 1, 1), "50 150 150 150 151 150 150 150").Want(http.StatusConflict, "Former bowler: game 1 150 →becomes 151")
	wantNotIn(t, asked.Text("#question"), "new player")

	l.organiser.Post(l.organiser.Profile("Ana Sample")+"/merge", "into", "Sue Sample").Next()
	wantIn(t, l.Visitor().Table(l.address+"/averages.csv", "name", "team", "book", "games"), "Sue Sample,Owls,170,4")
	l.issue(2)
	l.Visitor().CheckLog(l.Visitor().Get(l.address+"/log.jsonl").Body, "").Want(http.StatusOK, "3 issued sheets came out as announced")
}
