package formats

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"github.com/scorehall/scorehall/cmd/internal/subbuild"
)

// patience ends a process that hangs.
const patience = 3 * time.Minute

func TestMain(m *testing.M) {
	defer subbuild.Remove()
	m.Run()
}

func scorehall(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	binary := subbuild.Scorehall(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, binary, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GORACE=atexit_sleep_ms=0"), t.Output()
	return cmd
}

// run returns what a command prints. It must succeed.
func run(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	cmd := scorehall(t, args...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("scorehall %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// A site is the binary serving a data folder on loopback, until the test ends.
type site struct {
	t   *testing.T
	url string
}

func serve(t *testing.T, dir string) site {
	t.Helper()
	cmd := scorehall(t, "--data", dir, "--addr", "127.0.0.1:0", "--rate-limit", "0")
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if _, address, found := strings.Cut(lines.Text(), "running at "); found {
			return site{t: t, url: address}
		}
	}
	t.Fatal("the site did not start")
	return site{}
}

// A visit is a request, and what must come of it.
type visit struct {
	Why string `json:"why"`
	// Cookie is the browser's. One that the club has not seen is a new browser.
	Cookie string `json:"cookie,omitempty"`
	Method string `json:"method"`
	Path   string `json:"path"`
	Form   string `json:"form,omitempty"`
	Status int    `json:"status"`
	// Shows is text that the answer holds.
	Shows string `json:"shows,omitempty"`
}

func (s site) visit(v visit) string {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), v.Method, s.url+v.Path, strings.NewReader(v.Form))
	must(s.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.AddCookie(&http.Cookie{Name: "scorehall_browser", Value: v.Cookie})
	// The transport follows no redirect.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	must(s.t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	must(s.t, err)
	if text := wordsOf(s.parse(string(body)).Find("body")); response.StatusCode != v.Status || !strings.Contains(text, v.Shows) {
		s.t.Fatalf("%+v: got status %d and: %.1000s", v, response.StatusCode, text)
	}
	return string(body)
}

func (s site) get(path string) string {
	s.t.Helper()
	return s.visit(visit{Method: http.MethodGet, Path: path, Status: http.StatusOK})
}

// leaderboards has a line for each place on each board, without the page around them.
func (s site) leaderboards() string {
	s.t.Helper()
	var lines strings.Builder
	for _, board := range s.parse(s.get("/leaderboards?period=all&long=1")).Find(".leaderboard").EachIter() {
		for _, row := range board.Find("li").EachIter() {
			fmt.Fprintf(&lines, "%s: %s, %s, %s\n", board.AttrOr("id", ""), wordsOf(row.Find(".place")), wordsOf(row.Find(".leader")), wordsOf(row.Find("b")))
		}
	}
	return lines.String()
}

func (s site) parse(page string) *goquery.Document {
	s.t.Helper()
	document, err := goquery.NewDocumentFromReader(strings.NewReader(page))
	must(s.t, err)
	return document
}

func wordsOf(part *goquery.Selection) string { return strings.Join(strings.Fields(part.Text()), " ") }

// form encodes names and values that are given in turn.
func form(pairs ...string) string {
	values := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		values.Add(pairs[i], pairs[i+1])
	}
	return values.Encode()
}
