package e2e

import (
	"net/http"
	"testing"
)

func TestForwardedAddressesCountOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for proxy, second := range map[string]int{"127.0.0.1": http.StatusUnprocessableEntity, "198.51.100.0/24": http.StatusTooManyRequests} {
		v := startSite(t, "--rate-limit", "1", "--trusted-proxy", proxy).visitor()
		first := v.with("X-Forwarded-For", "192.0.2.1")
		first.post("/bowling").want(http.StatusUnprocessableEntity)
		refusal := first.post("/bowling").want(http.StatusTooManyRequests)
		want(t, "whether it says when to try again", refusal.header.Get("Retry-After") != "", true)
		v.with("X-Forwarded-For", "192.0.2.2").post("/bowling").want(second)
	}
	run(t, "", "--trusted-proxy", "everyone").wantFailure(t, "--trusted-proxy takes")
}

func TestLinksUseTheBaseURLOrSayHowToReachOtherDevices(t *testing.T) {
	t.Parallel()
	local := startSite(t).visitor()
	share := local.get(local.startBowling("Ana Sample")+"/share").want(http.StatusOK, "scorehall --lan")
	want(t, "QR codes on loopback", share.find(".qr").Length(), 0)

	public := startSite(t, "--base-url", "https://scores.example/").visitor()
	game := public.startBowling("Ana Sample")
	public.judgeLink(game, "")
	share = public.get(game+"/share").want(http.StatusOK, "https://scores.example/join/", "https://scores.example"+game)
	want(t, "QR codes", share.find(".qr").Length(), 2)
}
