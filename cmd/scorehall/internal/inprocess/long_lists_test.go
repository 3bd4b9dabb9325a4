package inprocess

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

// rewriteLane is a correction that gives every frame of the first twelve bowlers the same balls.
func rewriteLane(balls, reason string) []string {
	form := []string{"reason", reason}
	for i := range 120 {
		form = append(form, "bowler", strconv.Itoa(i/10+1), "frame", strconv.Itoa(i%10+1), "balls", balls)
	}
	return form
}

// twoLanes is a competition with twelve bowlers on lane 1, and twelve on lane 2.
func twoLanes(organiser *visitor) string {
	var roster string
	for i := range 24 {
		roster += fmt.Sprintf("Bowler %c Sample\t\t\t%d\n", 'A'+i, i/12+1)
	}
	return organiser.SetUp(roster, "games", "1", "lanes", "2")
}

func follow(v *visitor, page reply, selector string) reply {
	v.T.Helper()
	link, found := page.Find(selector).Attr("href")
	want(v.T, "there is a link "+selector, found, true)
	link, _, _ = strings.Cut(link, "#")
	return v.Get(link).Want(http.StatusOK)
}

func wantUnder(t *testing.T, path string, page reply, bytes int) {
	t.Helper()
	if len(page.Body) > bytes {
		t.Errorf("%s has %d bytes, want at most %d", path, len(page.Body), bytes)
	}
}

func TestHundredsOfLargeCorrectionsLeaveEveryPageSmall(t *testing.T) {
	t.Parallel()
	judge := startSite(t).FirstOrganiser()
	game := twoLanes(judge)
	judge.Post(game+"/corrections", "bowler", "13", "frame", "1", "balls", "X", "reason", "The other lane").Next()
	for i := range 300 {
		judge.Post(game+"/corrections", rewriteLane([]string{"72", "81"}[i%2], fmt.Sprintf("Recount %d.", i+1))...).Next()
	}

	for path, older := range map[string]int{"": 291, "/desk": 291, "/print?sheets=1": 291, "?lane=1": 290} {
		page := judge.Get(game+path).Want(http.StatusOK, "Recount 300.", "Recount 291.")
		wantUnder(t, path, page, 200_000)
		want(t, path+": changes listed", page.Find("#corrections .changes li").Length(), 10*6)
		want(t, path+": what is left out", page.Text("#corrections .unlisted"),
			strings.Repeat("And 114 more changes. ", 10)+fmt.Sprintf("And %d more corrections. See the audit.", older))
	}
	other := judge.Get(game+"?lane=2").Want(http.StatusOK, "The other lane")
	want(t, "left out on the other lane", other.Text(".unlisted"), "")

	audit := follow(judge, judge.Get(game), "#corrections .unlisted a").Want(http.StatusOK, "301 of", "Reason: Recount 290.")
	wantUnder(t, "the audit", audit, 300_000)
	want(t, "frames in the record asked for", strings.Count(audit.Text("#audit [aria-current=true]"), "corrected from"), 120)
	whole := follow(judge, audit, `#audit a:contains("Show the whole record")`).Text("#audit [aria-current=true]")
	wantIn(t, whole, "Recount 200.")
	want(t, "frames in a record that was cut", strings.Count(whole, "corrected from"), 120)

	replay := judge.Get(game + "?at=150").Want(http.StatusOK)
	wantUnder(t, "the replay", replay, 400_000)
	want(t, "frames in the replay's own record", strings.Count(replay.Text("#replay-now"), "corrected from"), 120)
}

func TestTheAuditCountsThoseWhomALargeCorrectionMoved(t *testing.T) {
	t.Parallel()
	judge := startSite(t).FirstOrganiser()
	game, form := twoLanes(judge), []string{"reason", "Recount"}
	for bowler := range 24 {
		form = append(form, "bowler", strconv.Itoa(bowler+1), "frame", "1", "balls", "72")
	}
	judge.Post(game+"/corrections", form...).Next()
	audit := judge.Get(game+"/audit").Want(http.StatusOK, "And 4 more moved.")
	want(t, "named in the list", audit.Find(".effect .name").Length(), 20)
	want(t, "named in the whole record", follow(judge, audit, `a:contains("Show the whole record")`).Find(".effect .name").Length(), 24)
}

func TestOpenCallsPastTheFirstTwentyAreCounted(t *testing.T) {
	t.Parallel()
	judge := startSite(t).FirstOrganiser()
	game := twoLanes(judge)
	scorer := judge.Scorers(game)[0]
	for i := range 25 {
		scorer.Post(game+"/calls", "bowler", "1", "game", "1", "frame", "1", "note", fmt.Sprintf("Doubt %d.", i+1)).Next()
	}
	for what, page := range map[string]reply{
		"the desk": judge.Get(game+"/desk").Want(http.StatusOK, "Doubt 1."), "finalising": judge.Get(game + "/finalise"),
		"a judge's lane": judge.Get(game+"?lane=1").Want(http.StatusOK, "Doubt 25."), "the scorer's lane": scorer.Get(game + "?lane=1"),
	} {
		want(t, "calls on "+what, page.Find(`[id^="call-"].banner, [id^="news-"]`).Length(), 20)
		want(t, "left out of "+what, page.Text(".unlisted"), "And 5 more open calls. See the audit.")
		want(t, "calls in the audit", follow(judge, page, ".unlisted a").Find("#audit > li").Length(), 25)
	}
}

func TestOnlyTheLastThreeAmendmentsAreShown(t *testing.T) {
	t.Parallel()
	organiser := startSite(t).FirstOrganiser()
	game := twoLanes(organiser)
	wantShown := func() {
		t.Helper()
		page := organiser.Get(game)
		want(t, "the reasons", page.Text(".amendment q"), "Protest 3 Protest 4 Protest 5")
		want(t, "left out", page.Text(".unlisted"), "And 2 more amendments. See the audit.")
		follow(organiser, page, ".unlisted a").Want(http.StatusOK, "Protest 1")
	}
	for i := range 5 {
		organiser.Post(game+"/finalise", "anyway", "1").Next()
		organiser.Post(game+"/reopen", "reason", fmt.Sprint("Protest ", i+1)).Next()
	}
	wantShown()
	organiser.Post(game+"/finalise", "anyway", "1").Next()
	wantShown()
}

func TestJudgesLinksAreShownTwentyAtATime(t *testing.T) {
	t.Parallel()
	host := startSite(t).Visitor()
	game := host.StartBowling("Ana Sample")
	for i := range 23 {
		host.Post(game+"/judges", "player", fmt.Sprintf("Judge %c", 'A'+i)).Next()
	}
	newest := host.Get(game+"/share").Want(http.StatusOK, "Judge D", "Judge W", "Show 3 older links")
	want(t, "links shown", len(newest.Links()), 20)
	want(t, "the older ones", follow(host, newest, "#older-judges").Text(".grant .name"), "Judge A (judge) Judge B (judge) Judge C (judge)")
}

func TestRivalsAreShownAHundredAtATime(t *testing.T) {
	t.Parallel()
	v := startSite(t, rateLimit(0)).Visitor()
	for i := range 103 {
		match := v.Post("/rpsls", "opponent", "person", "first_to", "1", "player", "Ana Sample", "player", fmt.Sprint("Rival Sample ", i)).Next()
		v.Throw(match, "paper")
		v.Throw(match, "rock")
	}
	first := follow(v, v.Get(v.Profile("Ana Sample")), `a:contains("Everyone they have met (103)")`)
	second := follow(v, first, "[rel=next]")
	want(t, "rivals on each page", [2]int{first.Find(".rivals li").Length(), second.Find(".rivals li").Length()}, [2]int{100, 3})
	want(t, "the way back", follow(v, second, "[rel=prev]").Text(".rivals"), first.Text(".rivals"))
	want(t, "links past the end", second.Find(`[rel=next], a:contains("All rivals")`).Length(), 0)
}
