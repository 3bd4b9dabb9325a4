package inprocess

import (
	"net/http"
	"testing"
)

func TestAStrangerCanWatchButAppendsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge, stranger := s.Visitor(), s.Visitor()
	game := judge.StartBowling("Ana Sample", "Ben Sample")
	judge.Bowl(game, "X")
	judge.JudgeLink(game, "")
	for _, path := range []string{"/rolls", "/undos", "/turns", "/corrections", "/corrections/preview", "/abandon", "/judges", "/revocations"} {
		stranger.Post(game+path, "ball", "3", "bowler", "1", "frame", "1", "balls", "72", "reason", "Mischief", "grant", "2").Want(http.StatusForbidden)
	}
	want(t, "records", len(stranger.Records(game)), 3)
	want(t, "controls", stranger.Get(game).Find("#live form, .frame a").Length(), 0)
	want(t, "links shown to a stranger", len(stranger.Get(game+"/share").Want(http.StatusOK).Links()), 0)

	next := stranger.Watch(game + "/live")
	wantIn(t, next().Text("#turn"), "Ben Sample is up")
	judge.Bowl(game, "4")
	view := next()
	wantIn(t, view.Text("#turn"), "ball 2")
	want(t, "controls in the stream", view.Find("form").Length(), 0)
}

func TestACrossSitePostAppendsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t, baseURL("https", "scores.example"))
	judge := s.Visitor()
	game := judge.StartBowling("Ana Sample")
	for _, header := range [][2]string{
		{"Origin", "http://elsewhere.example"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		judge.With(header[0], header[1]).Post(game+"/rolls", "ball", "X").Want(http.StatusForbidden, "another site")
	}
	want(t, "records", len(judge.Records(game)), 1)
	judge.With("Origin", s.URL).Bowl(game, "X")
	judge.With("Origin", "https://scores.example").Bowl(game, "X")
}

func TestAJudgesLinkWorksOnceAndOnlyByAPost(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host, guest, late := s.Visitor(), s.Visitor(), s.Visitor()
	game := host.StartBowling("Ana Sample")
	link := host.JudgeLink(game, "Jo Sample")
	wantNotIn(t, host.Get(game+"/log.jsonl").Body, link[len(link)-16:])
	s.Restart()

	late.Get(link).Want(http.StatusOK, "Become a judge")
	want(t, "where its maker is led", host.Post(link).Next(), game)
	want(t, "where the guest is led", guest.Post(link).Next(), game)
	want(t, "where the guest is led again", guest.Get(link).Next(), game)
	late.Get(link).Want(http.StatusForbidden, "has been used")
	late.Post(link).Want(http.StatusForbidden, "has been used")
	late.Post(link[:len(link)-3]).Want(http.StatusNotFound, "not one of ours")

	next := guest.Watch(game + "/live")
	want(t, "the guest's pad", next().Find("#pad").Length(), 1)
	guest.Post(game + "/judges").Want(http.StatusForbidden)
	host.Post(game+"/revocations", "grant", "2").Next()
	want(t, "the pad once the right is withdrawn", next().Find("#pad").Length(), 0)
	guest.Post(game+"/rolls", "ball", "X").Want(http.StatusForbidden)
}

func TestALinkFromAnotherClubIsNotAccepted(t *testing.T) {
	t.Parallel()
	const id = "7b0e6f3c-1111-4222-8333-444455556666"
	var links []string
	sites := []*site{startSite(t), startSite(t)}
	for _, s := range sites {
		host := s.Visitor()
		links = append(links, host.JudgeLink(host.Post("/bowling", "id", id, "player", "Ana Sample").Next(), ""))
	}
	sites[0].Visitor().Post(links[1]).Want(http.StatusNotFound)
	sites[0].Visitor().Post(links[0]).Next()
}

func TestEveryPageHasAStrictPolicyAndErrorsArePages(t *testing.T) {
	t.Parallel()
	v := startSite(t, rateLimit(2)).Visitor()
	for _, answer := range []reply{
		v.Get("/").Want(http.StatusOK),
		v.Get("/nowhere").Want(http.StatusNotFound, "no page at this address", "Go to Home"),
		v.Get("/bowling/7b0e6f3c-1111-4222-8333-444455556666").Want(http.StatusNotFound, "no game at this address"),
		v.Get("/bowling/7/live").Want(http.StatusNotFound),
		v.Post("/bowling").Want(http.StatusUnprocessableEntity),
		v.Post("/bowling").Want(http.StatusUnprocessableEntity),
		v.Post("/bowling").Want(http.StatusTooManyRequests, "Wait a moment"),
	} {
		policy := answer.Header.Get("Content-Security-Policy")
		wantIn(t, policy, "default-src 'none'")
		wantNotIn(t, policy, "unsafe")
		want(t, "inline styles and scripts", answer.Find("[style], style, script:not([src])").Length(), 0)
	}
	v.Get("/healthz").Want(http.StatusOK)
	v.Get("/readyz").Want(http.StatusOK)
	sheet, _ := v.Get("/").Find("link[rel=stylesheet]").Attr("href")
	wantIn(t, v.Get(sheet).Want(http.StatusOK).Header.Get("Cache-Control"), "immutable")
	wantNotIn(t, v.Get("/static/older/css/site.css").Want(http.StatusOK).Header.Get("Cache-Control"), "immutable")
}
