package e2e

import (
	"net/http"
	"strings"
	"testing"
)

func TestForwardedAddressesCountOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for proxy, second := range map[string]int{"127.0.0.1": http.StatusUnprocessableEntity, "198.51.100.0/24": http.StatusTooManyRequests} {
		v := startSite(t, "--rate-limit", "1", "--trusted-proxy", proxy).visitor()
		first := v.With("X-Forwarded-For", "192.0.2.1")
		first.Post("/bowling").Want(http.StatusUnprocessableEntity)
		refusal := first.Post("/bowling").Want(http.StatusTooManyRequests)
		want(t, "whether it says when to try again", refusal.Header.Get("Retry-After") != "", true)
		v.With("X-Forwarded-For", "192.0.2.2").Post("/bowling").Want(second)
	}
	run(t, "", "--trusted-proxy", "everyone").wantFailure(t, "--trusted-proxy takes")
}

func TestLinksUseTheBaseURLOrSayHowToReachOtherDevices(t *testing.T) {
	t.Parallel()
	local := startSite(t).visitor()
	share := local.Get(local.StartBowling("Ana Sample")+"/share").Want(http.StatusOK, "scorehall --lan")
	want(t, "QR codes on loopback", share.Find(".qr").Length(), 0)
	organiser := startSite(t).firstOrganiser()
	for _, played := range []string{organiser.SetUp("Ana Sample\nBen Sample", "lanes", "2"), organiser.SetUpLeague()} {
		cards := organiser.Get(played + "/cards")
		want(t, "how often the cards' page says what to do", strings.Count(cards.Body, "scorehall --lan"), 1)
		wantIn(t, cards.Text(".unprinted"), "scorehall --lan")
	}

	public := startSite(t, "--base-url", "https://scores.example/").visitor()
	game := public.StartBowling("Ana Sample")
	public.JudgeLink(game, "")
	share = public.Get(game+"/share").Want(http.StatusOK, "https://scores.example/join/", "https://scores.example"+game)
	want(t, "QR codes", share.Find(".qr").Length(), 2)
}
