package trials

import (
	"net/http"
	"strings"
	"testing"
)

func TestNewGamesAreLimitedAndARefusedOneRegistersNobody(t *testing.T) {
	s, from := startSite(t, 1_000_000), newBrowser()
	start := func(name string) answer {
		return s.send(request{from: from, method: http.MethodPost, path: "/bowling", body: "player=" + name})
	}
	game, started := s.post(from, "/bowling", "player=Ana"), 1
	// On a slow machine a minute may end first, and the count begins again.
	for start("Ana").status == http.StatusSeeOther && started < 6000 {
		started++
	}
	before := s.Service.Hall.Folded()
	refusal := start("Ben")
	if started < 600 || refusal.status != http.StatusTooManyRequests || !strings.Contains(refusal.body, "started more than 600 games") || s.Service.Hall.Folded() != before {
		t.Fatalf("after %d games the answer was %d", started, refusal.status)
	}
	s.post(from, game+"/rolls", "ball=7")
}
