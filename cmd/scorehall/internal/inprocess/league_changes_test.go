package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

func TestEveryChangeToALeagueHasAPreviewShowsInTheAuditAndCanBeTakenBack(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	l.paper(1, "200"+level[3:], level)
	night := l.open(2)
	ana := l.secretary.Get(l.address+"/changes/average").Find("#player option").AttrOr("value", "")
	for _, c := range []struct {
		form, told, page, shows string
		fields                  []string
	}{
		{"name", "The league is called Another.", "", "Another", []string{"name", "Another"}},
		{"terms?week=1", "handicap 80% of 220", "/match?week=1&team=1", "book 170, hcp 40", []string{"percent", "80"}},
		{"schedule", "Weeks 3 to 8 are scheduled afresh", "/schedule", "8. 21 Apr", []string{"weeks", "8"}},
		{"week?week=3", "Week 3 is on Wed 18 Mar 2026. It is a position round.", "/week?week=3", "Owls Wrens", []string{"date", "2026-03-18", "pairing", "draw"}},
		{"pair?week=2&team=1", "Lanes 11–12", night + "/desk", "Lane 12", []string{"lane", "11"}},
		{"cancellation?week=2", "The night of Tue 10 Mar 2026 is cancelled", night, "17 Mar 2026", nil},
		{"new-team?week=2", "Tits take the place of Jays from week 2, with their points", night + "/desk", "Tits", []string{"name", "Tits", "team", "4", "inherits", "1"}},
		{"team-name?team=1", "Team 1 is called Hawks.", night + "/desk", "Hawks", []string{"name", "Hawks"}},
		{"withdrawal?week=2&team=2", "Larks withdraw, and are a bye from week 2.", "/schedule", "bye", nil},
		{"roster?week=2&team=1", "the roster of Owls is Cy Sample (book 160) and Newt Sample (book 99)", night + "/desk", "Newt Sample", append(repeated("player", "Cy Sample", "", "Newt Sample"), repeated("book", "170", "", "99")...)},
		{"date?week=2&team=1", "bowl week 2 on Thu 19 Mar 2026", "/team?team=1", "Thu 19 Mar 2026", []string{"date", "2026-03-19"}},
		{"forfeit?week=1&team=1", "Owls forfeit week 1.", "/week?week=1", "Forfeit", nil},
		{"average?week=1", "Ana Sample 100 in week 1", "/match?week=1&team=1", "avg 100, hcp 108", []string{"player", ana, "average", "100"}},
		{"adjustment?week=1", "Owls get -1.5 points and +30 pins. Reason: An ineligible bowler", "", "An ineligible bowler", []string{"points", "−1,5", "pins", "30", "reason", "An ineligible bowler"}},
	} {
		page := c.page
		if !strings.HasPrefix(page, "/bowling") {
			page = l.address + page
		}
		shown := func() string { return l.secretary.Get(page).Want(http.StatusOK).Text("#view") }
		l.secretary.Post(l.address+"/desk", "week", "2").Next()
		points := l.points("")
		wantNotIn(t, shown(), c.shows)
		wantIn(t, l.change(c.form, c.fields...).Text("#told"), c.told)
		wantIn(t, shown(), c.shows)
		l.Visitor().Get(l.address+"/audit").Want(http.StatusOK, c.told, "Sam Sample (secretary)")

		takeBack := l.secretary.Get(l.address+"/office").Find("#changes a").AttrOr("href", "")
		wantIn(t, l.change(strings.TrimPrefix(takeBack, l.address+"/changes/")).Text("#told"), "This is taken back", c.told)
		want(t, "the points without "+c.form, l.points(""), points)
		if c.form != "new-team?week=2" {
			// That team keeps an empty lane in the night.
			wantNotIn(t, shown(), c.shows)
		}
	}
	l.Visitor().CheckLog(l.Visitor().Get(l.address+"/log.jsonl").Body, "").Want(http.StatusOK, "This log verifies")
	l.Visitor().Get(l.address+"?at=5").Want(http.StatusOK, "No sheet has been issued yet")
}

func TestAChangeIsPreviewedAgainIfTheLeagueHasChangedMeanwhile(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	l.paper(1, "200"+level[3:], level)
	action := l.address + "/changes/forfeit"
	preview := l.secretary.Post(action, "step", "preview", "week", "1", "team", "1", "who", "1")
	wantIn(t, preview.Text(".of-standings"), "Owls: points 2.5 →becomes 0; place 1 →becomes 4")
	l.change("team-name?team=1", "name", "Hawks")
	again := l.secretary.Post(action, preview.Form("#change")...).Want(http.StatusConflict, "Check it again", "Hawks forfeit week 1")
	wantIn(t, l.points(""), "Hawks,2.5")
	l.secretary.Post(action, again.Form("#change")...).Next()
	wantIn(t, l.points(""), "Hawks,0")
	l.secretary.Post(l.address+"/changes/cancellation", "step", "preview", "week", "1").Want(http.StatusUnprocessableEntity, "has been bowled on its date")
	l.secretary.Post(l.address+"/changes/week", "step", "preview", "week", "2", "lane", "1", "odd", "Hawks", "even", "Larx").Want(http.StatusUnprocessableEntity, "no team called Larx")
}

func TestEveryRoleAgainstEveryLeagueAction(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	night, id := l.open(1), strings.TrimPrefix(l.address, "/leagues/")
	holder := func(link string) *visitor {
		v := l.Visitor()
		v.Post(link).Next()
		return v
	}
	dismissed := l.organiser.Secretary(l.address)
	dismissed.Post(l.address+"/desk", "week", "1").Next()
	l.organiser.Post(l.address+"/revocations", "grant", "6").Next()
	roles := []struct {
		letter string
		*visitor
	}{
		{"v", l.Visitor()}, {"d", dismissed}, {"x", l.organiser.Secretary(l.organiser.SetUpLeague("name", "Another"))}, {"w", holder(l.card(3))},
		{"l", l.organiser.Scorers(night)[0]}, {"c", holder(l.card(2))}, {"j", l.organiser.Appoint(night, "Jo Sample")}, {"s", l.secretary}, {"o", l.organiser},
	}
	// The letters are a visitor, a dismissed secretary, another league's, the Wrens' card, the card of the Owls' lane for
	// the night, their opponents' season card, the night's judge, the secretary and an organiser.
	const everyone, keepers = "vdxwlcjso", "so"
	actions := map[string]string{
		"GET /leagues": everyone, "GET /leagues/new": "o", "POST /leagues": "o", "GET /leagues/import": "o", "POST /leagues/import": "o",
		"GET /leagues/import?league=" + id: keepers, "POST /leagues/import?league=" + id: keepers,
		"GET /office": keepers, "GET /cards": keepers, "POST /cards?team=1": keepers, "POST /revocations?grant=4": keepers, "POST /revocations?grant=6": "o",
		"GET /secretaries": "o", "POST /secretaries?player=Pat": "o", "POST /openings?week=1": keepers, "POST /desk?week=1": keepers,
		"GET /sheets/new?week=1": keepers, "POST /sheets?week=1": keepers, "GET /recap?week=1&team=1": "jso", "POST /recap?week=1&team=1": "jso",
		"POST /scorers?week=1&team=1": "lcjso", "GET /line-up?week=1&team=1": "lcjso", "POST /line-up?week=1&team=1": "lcjso",
		"POST " + night + "/rolls?lane=2&ball=-": "cjso", "GET " + night + "/desk": "jso", "GET " + night + "/cards": keepers,
		"POST " + night + "/judges?player=Pat": keepers, "POST " + night + "/reopen": keepers, "POST " + night + "/totals?bowler=1": "jso",
	}
	for page := range strings.FieldsSeq("/ /week /match?week=1&team=1 /screen /schedule /schedule.ics /bowlers /team?team=1 /recaps /audit /log.jsonl /standings.csv /season.xlsx") {
		actions["GET "+page] = everyone
	}
	for kind := range strings.FieldsSeq("name terms schedule week pair cancellation new-team team-name withdrawal roster date forfeit average adjustment roll-off take-back") {
		actions["GET /changes/"+kind], actions["POST /changes/"+kind+"?step=preview"] = keepers, keepers
	}
	actions["POST /changes/name?name=Mine"] = keepers
	for action, allowed := range actions {
		method, path, _ := strings.Cut(action, " ")
		if !strings.HasPrefix(path, "/leagues") && !strings.HasPrefix(path, "/bowling") {
			path = l.address + path
		}
		got := ""
		for _, role := range roles {
			answer, err := role.Send(method, path, nil)
			if must(t, err); answer.Status != http.StatusForbidden {
				got += role.letter
			}
		}
		if got != allowed {
			t.Errorf("%s: allowed to %q, want %q", action, got, allowed)
		}
	}
}

func TestVerifyRefusesAChangedBallBookOrTermAndAMissingNight(t *testing.T) {
	t.Parallel()
	l := newLeague(t)
	l.secretary.Post(l.open(1)+"/rolls", "lane", "1", "ball", "7").Next()
	asked := l.secretary.TypeRecap(recapAt(l.address, 1, 1), level).Want(http.StatusConflict)
	l.secretary.Post(recapAt(l.address, 1, 1), asked.Form("#scores", "confirmed", asked.Value("#replace"))...).Next()
	sheet := l.Visitor().Get(l.issue(1))
	l.paper(2, level, level)
	file, v := l.Visitor().Get(l.address+"/log.jsonl").Body, l.Visitor()
	v.CheckLog(file, sheet.Text(".fingerprint code")).Want(http.StatusOK, "the league's 2 nights", "1 issued sheet came out as announced", "Standings after week 2")

	logs := logsIn(file)
	want(t, "logs", len(logs), 3)
	forged := func(log int, from, to string) string {
		changed := append([]string{}, logs...)
		changed[log] = forge(t, changed[log], from, to)
		return strings.Join(changed, "")
	}
	for name, c := range map[string]struct{ file, words string }{
		"a ball":                     {strings.Replace(file, `"pins":7`, `"pins":8`, 1), "the chain is broken"},
		"a ball, with new hashes":    {forged(1, `"pins":7`, `"pins":8`), "sheet 1 was issued on week 1 as it stood"},
		"a book, with new hashes":    {forged(0, `"book":170`, `"book":120`), "sheet 1 announced other standings"},
		"a term, with new hashes":    {forged(0, `"basis":220`, `"basis":200`), "sheet 1 announced other standings"},
		"a right, with new hashes":   {forged(2, `"league_grant":5`, `"league_grant":1`), "a right that the league never gave"},
		"a night left out":           {logs[0] + logs[1], "the log of that night is missing"},
		"a night twice":              {file + logs[2], "in the file twice"},
		"a file that has been cut":   {file[:len(file)-len(logs[2])/2], "Line"},
		"a night of another week":    {forged(2, `"week":2`, `"week":3`), "does not name week 2"},
		"the league's records alone": {logs[0], "week 1"},
	} {
		if answer := v.CheckLog(c.file, ""); answer.Status != http.StatusUnprocessableEntity || !strings.Contains(answer.Text("#verdict"), c.words) {
			t.Errorf("%s: got %d, %s", name, answer.Status, answer.Text("#verdict"))
		}
	}
}
