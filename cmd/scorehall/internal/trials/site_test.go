// Package trials strains a site that runs in the test's own process, where its
// routes, goroutines and memory can be seen.
package trials

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
	"github.com/scorehall/scorehall/handlers"
)

const patience = 90 * time.Second

// rounds is how often a trial runs: in full if SCOREHALL_TRIALS=full.
func rounds(quick, full int) int {
	if os.Getenv("SCOREHALL_TRIALS") == "full" {
		return full
	}
	return quick
}

var must = sitetest.Must

type site struct {
	*sitetest.Site
	web *http.Client
}

func startSite(t *testing.T, rateLimit int) *site {
	t.Helper()
	// Only a site that others can reach draws QR codes.
	reachable := func(c *handlers.Config) { c.LoopbackOnly = false }
	s := &site{Site: sitetest.Start(t, sitetest.RateLimit(rateLimit), reachable), web: &http.Client{
		Transport:     &http.Transport{DisableCompression: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	t.Cleanup(s.web.CloseIdleConnections)
	return s
}

// A browser is its cookie.
type browser string

func newBrowser() browser { return browser(rand.Text()) }

type request struct {
	from         browser
	method, path string
	header       http.Header
	body         string
}

type answer struct {
	status   int
	location string
	// body is empty for a stream, which is dropped once it has begun.
	body string
}

func (s *site) send(r request) answer {
	s.T.Helper()
	ctx, cancel := context.WithTimeout(s.T.Context(), patience)
	defer cancel()
	sent, err := http.NewRequestWithContext(ctx, r.method, "http://"+s.Addr+r.path, strings.NewReader(r.body))
	must(s.T, err)
	sent.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name := range r.header {
		sent.Header.Set(name, r.header.Get(name))
	}
	sent.AddCookie(&http.Cookie{Name: "scorehall_browser", Value: string(r.from)})
	response, err := s.web.Do(sent)
	must(s.T, err)
	defer func() { _ = response.Body.Close() }()
	got := answer{status: response.StatusCode, location: response.Header.Get("Location") + response.Header.Get("HX-Redirect")}
	if response.Header.Get("Content-Type") != "text/event-stream" {
		body, err := io.ReadAll(response.Body)
		must(s.T, err)
		got.body = string(body)
	}
	return got
}

func (s *site) get(from browser, path string) answer {
	s.T.Helper()
	return s.send(request{from: from, method: http.MethodGet, path: path})
}

// post sends a form that must succeed, and returns where it leads.
func (s *site) post(from browser, path, form string) string {
	s.T.Helper()
	got := s.send(request{from: from, method: http.MethodPost, path: path, body: form})
	if got.status != http.StatusSeeOther {
		s.T.Fatalf("%s %s was answered with %d: %.3000s", path, form, got.status, got.body)
	}
	return got.location
}
