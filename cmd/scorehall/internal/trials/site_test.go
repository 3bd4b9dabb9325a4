// Package trials strains a site that runs in the test's own process, where its
// routes, goroutines and memory can be seen.
package trials

import (
	"context"
	"crypto/rand"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers"
	"github.com/scorehall/scorehall/handlers/commands"
)

const patience = 90 * time.Second

// rounds is how often a trial runs: in full if SCOREHALL_TRIALS=full.
func rounds(quick, full int) int {
	if os.Getenv("SCOREHALL_TRIALS") == "full" {
		return full
	}
	return quick
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type site struct {
	t      *testing.T
	addr   string
	data   string
	desk   *commands.Desk
	app    *fiber.App
	web    *http.Client
	logged atomic.Int64
}

// Write fails the test for any error that the site logs, such as a panic.
func (s *site) Write(line []byte) (int, error) {
	s.logged.Add(1)
	s.t.Errorf("the site logged: %.3000s", line)
	return len(line), nil
}

func startSite(t *testing.T, rateLimit int) *site {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	s := &site{t: t, addr: listener.Addr().String(), data: t.TempDir(), web: &http.Client{
		Transport:     &http.Transport{DisableCompression: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	log := slog.New(slog.NewTextHandler(s, &slog.HandlerOptions{Level: slog.LevelError}))
	s.desk, err = commands.Open(t.Context(), store.Config{Dir: s.data, Log: log})
	must(t, err)
	keeper := backup.NewKeeper(s.desk, t.TempDir(), log)
	s.app, err = handlers.New(t.Context(), handlers.Config{
		Desk: s.desk, Log: log, BaseURL: &url.URL{Scheme: "http", Host: s.addr}, RateLimit: rateLimit,
		Backups: handlers.Backups{Status: keeper.Status, BackUp: keeper.BackUp, Download: keeper.Download},
	})
	must(t, err)
	go func() { _ = s.app.Listener(listener) }()
	t.Cleanup(func() {
		s.web.CloseIdleConnections()
		_ = s.app.ShutdownWithTimeout(time.Second)
		must(t, s.desk.Close())
	})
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
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	defer cancel()
	sent, err := http.NewRequestWithContext(ctx, r.method, "http://"+s.addr+r.path, strings.NewReader(r.body))
	must(s.t, err)
	sent.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for name := range r.header {
		sent.Header.Set(name, r.header.Get(name))
	}
	sent.AddCookie(&http.Cookie{Name: "scorehall_browser", Value: string(r.from)})
	response, err := s.web.Do(sent)
	must(s.t, err)
	defer func() { _ = response.Body.Close() }()
	got := answer{status: response.StatusCode, location: response.Header.Get("Location") + response.Header.Get("HX-Redirect")}
	if response.Header.Get("Content-Type") != "text/event-stream" {
		body, err := io.ReadAll(response.Body)
		must(s.t, err)
		got.body = string(body)
	}
	return got
}

func (s *site) get(from browser, path string) answer {
	s.t.Helper()
	return s.send(request{from: from, method: http.MethodGet, path: path})
}

// post sends a form that must succeed, and returns where it leads.
func (s *site) post(from browser, path, form string) string {
	s.t.Helper()
	got := s.send(request{from: from, method: http.MethodPost, path: path, body: form})
	if got.status != http.StatusSeeOther {
		s.t.Fatalf("%s %s was answered with %d: %.3000s", path, form, got.status, got.body)
	}
	return got.location
}
