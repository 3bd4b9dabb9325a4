package e2e

import (
	"net/http"
	"testing"
)

func TestAStrangerCanWatchButAppendsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge, stranger := s.visitor(), s.visitor()
	game := judge.startBowling("Ana Sample", "Ben Sample")
	judge.bowl(game, "X")
	judge.judgeLink(game, "")
	for _, path := range []string{"/rolls", "/undos", "/turns", "/corrections", "/corrections/preview", "/abandon", "/judges", "/revocations"} {
		stranger.post(game+path, "ball", "3", "bowler", "1", "frame", "1", "balls", "72", "reason", "Mischief", "grant", "2").want(http.StatusForbidden)
	}
	want(t, "records", len(stranger.records(game)), 3)
	want(t, "controls", stranger.get(game).find("#live form, .frame a").Length(), 0)
	want(t, "links shown to a stranger", len(stranger.get(game+"/share").want(http.StatusOK).links()), 0)

	next := stranger.watch(game + "/live")
	wantIn(t, next().text("#turn"), "Ben Sample is up")
	judge.bowl(game, "4")
	view := next()
	wantIn(t, view.text("#turn"), "ball 2")
	want(t, "controls in the stream", view.find("form").Length(), 0)
}

func TestACrossSitePostAppendsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t, "--base-url", "https://scores.example")
	judge := s.visitor()
	game := judge.startBowling("Ana Sample")
	for _, header := range [][2]string{
		{"Origin", "http://elsewhere.example"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		judge.with(header[0], header[1]).post(game+"/rolls", "ball", "X").want(http.StatusForbidden, "another site")
	}
	want(t, "records", len(judge.records(game)), 1)
	judge.with("Origin", s.url).bowl(game, "X")
	judge.with("Origin", "https://scores.example").bowl(game, "X")
}

func TestAJudgesLinkWorksOnceAndOnlyByAPost(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host, guest, late := s.visitor(), s.visitor(), s.visitor()
	game := host.startBowling("Ana Sample")
	link := host.judgeLink(game, "Jo Sample")
	wantNotIn(t, host.get(game+"/log.jsonl").body, link[len(link)-16:])
	s.restart()

	late.get(link).want(http.StatusOK, "Become a judge")
	want(t, "where its maker is led", host.post(link).next(), game)
	want(t, "where the guest is led", guest.post(link).next(), game)
	want(t, "where the guest is led again", guest.get(link).next(), game)
	late.get(link).want(http.StatusForbidden, "has been used")
	late.post(link).want(http.StatusForbidden, "has been used")
	late.post(link[:len(link)-3]).want(http.StatusNotFound, "not one of ours")

	next := guest.watch(game + "/live")
	want(t, "the guest's pad", next().find("#pad").Length(), 1)
	guest.post(game + "/judges").want(http.StatusForbidden)
	host.post(game+"/revocations", "grant", "2").next()
	want(t, "the pad once the right is withdrawn", next().find("#pad").Length(), 0)
	guest.post(game+"/rolls", "ball", "X").want(http.StatusForbidden)
}

func TestALinkFromAnotherClubIsNotAccepted(t *testing.T) {
	t.Parallel()
	const id = "7b0e6f3c-1111-4222-8333-444455556666"
	var links []string
	sites := []*site{startSite(t), startSite(t)}
	for _, s := range sites {
		host := s.visitor()
		links = append(links, host.judgeLink(host.post("/bowling", "id", id, "player", "Ana Sample").next(), ""))
	}
	sites[0].visitor().post(links[1]).want(http.StatusNotFound)
	sites[0].visitor().post(links[0]).next()
}

func TestEveryPageHasAStrictPolicyAndErrorsArePages(t *testing.T) {
	t.Parallel()
	v := startSite(t, "--rate-limit", "2").visitor()
	for _, answer := range []reply{
		v.get("/").want(http.StatusOK),
		v.get("/nowhere").want(http.StatusNotFound, "no page at this address", "Back to the menu"),
		v.get("/bowling/7b0e6f3c-1111-4222-8333-444455556666").want(http.StatusNotFound, "no game at this address"),
		v.get("/bowling/7/live").want(http.StatusNotFound),
		v.post("/bowling").want(http.StatusUnprocessableEntity),
		v.post("/bowling").want(http.StatusUnprocessableEntity),
		v.post("/bowling").want(http.StatusTooManyRequests, "Wait a moment"),
	} {
		policy := answer.header.Get("Content-Security-Policy")
		wantIn(t, policy, "default-src 'none'")
		wantNotIn(t, policy, "unsafe")
		want(t, "inline styles and scripts", answer.find("[style], style, script:not([src])").Length(), 0)
	}
	v.get("/healthz").want(http.StatusOK)
	v.get("/readyz").want(http.StatusOK)
	sheet, _ := v.get("/").find("link[rel=stylesheet]").Attr("href")
	wantIn(t, v.get(sheet).want(http.StatusOK).header.Get("Cache-Control"), "immutable")
	wantNotIn(t, v.get("/static/older/css/site.css").want(http.StatusOK).header.Get("Cache-Control"), "immutable")
}
