package e2e

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

var (
	// Whatever starts with a slash after a quote is taken for an address, in a page, a stream or the manifest.
	anAddress = regexp.MustCompile(`(?:[\w-]+="|":"|url=|http://club\.example)(/[^"<\s]*)`)
	// The settings' form holds an address within the site, to which the server puts the path. A lone slash may be a spare.
	noAddress  = regexp.MustCompile(`name="back" value="|(value|data-(label|key|type))="/"`)
	storedDate = regexp.MustCompile(`.{0,30}\d{4}-\d\d-\d\d`)
	variable   = regexp.MustCompile(`[0-9a-f-]{36}|\d+|=[^&]*`)
)

func TestNoPageOfTheDemoLeadsOutsideItsPathOrWritesADateAnotherWay(t *testing.T) {
	t.Parallel()
	const prefix = "/our/scores"
	club := startDemo(t, "--base-url", "http://club.example"+prefix)
	club.url = strings.TrimSuffix(club.url, prefix)
	v := club.visitor()
	queue := []string{prefix + "/", prefix + "/no-such-page", prefix + club.card, v.Post(prefix+club.organiser, "player", "Olive Sample", "password", samplePassword).Next()}
	for _, link := range []string{club.scorer, club.secretary, club.card} {
		queue = append(queue, v.Post(prefix+link).Next())
	}
	queue = append(queue, v.Post(prefix+"/memory", "mode", "race", "player", "Ana Sample", "devices", "own").Next(),
		v.Htmx().Post(prefix+"/rpsls", "opponent", "random", "first_to", "3", "player", "Ana Sample").Header.Get("HX-Redirect"))
	// One page of each shape is read, and a few where the shape is a game's, since games stand at different stages.
	read, seen := map[string]int{}, map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		path, _, _ := strings.Cut(queue[0], "#")
		if !strings.HasPrefix(path, prefix+"/") {
			t.Fatalf("the site leads to %q", path)
		}
		shape := variable.ReplaceAllString(path, "")
		if seen[path] || read[shape] > 0 && !strings.HasSuffix(shape, "/") || read[shape] > 5 {
			continue
		}
		seen[path], read[shape] = true, read[shape]+1
		var page reply
		if strings.Contains(path, "/live") {
			page = v.Watch(path)()
		} else {
			page = v.Get(path)
		}
		if strings.Contains(path, "/static/") {
			page.Want(http.StatusOK)
			continue
		}
		if to := page.Header.Get("Location"); to != "" {
			queue = append(queue, to)
		}
		for _, cookie := range page.Header.Values("Set-Cookie") {
			wantIn(t, cookie, "path="+prefix+"/;")
		}
		if strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") {
			words := page.Find("main")
			words.Find("code, pre, textarea").Remove()
			// A hint may show how a date is typed.
			if date := storedDate.FindString(strings.ReplaceAll(words.Text(), "such as 2", "")); date != "" {
				t.Errorf("%s writes a date as %s", path, date)
			}
		}
		body := noAddress.ReplaceAllString(html.UnescapeString(page.Body), "")
		for _, match := range anAddress.FindAllStringSubmatch(body, -1) {
			switch {
			case strings.HasPrefix(match[1], prefix+"/"):
				queue = append(queue, match[1])
			case match[0] != "http://club.example"+prefix: // A card gives this for typing.
				t.Errorf("%s has %s", path, match[0])
			}
		}
	}
	want(t, fmt.Sprint("whether ", len(read), " kinds of page are the whole site"), len(read) > 150, true)

	for _, health := range []string{"/healthz", "/readyz", prefix + "/healthz", prefix + "/readyz"} {
		v.Get(health).Want(http.StatusOK)
	}
	for path, status := range map[string]int{"/": http.StatusTemporaryRedirect, prefix: http.StatusTemporaryRedirect, "/players": http.StatusNotFound, prefix + "x/": http.StatusNotFound} {
		want(t, "the cookie that is set at "+path, v.Get(path).Want(status).Header.Get("Set-Cookie"), "")
	}
	want(t, "the policy of an invitation", v.Get(prefix+club.judge).Header.Get("Referrer-Policy"), "strict-origin")
}

func TestTwoSitesUnderOneHostKeepTheirCookiesAndWaitingBallsApart(t *testing.T) {
	t.Parallel()
	routes := http.NewServeMux()
	proxy := httptest.NewServer(routes)
	t.Cleanup(proxy.Close)
	for _, prefix := range []string{"", "/juniors"} {
		own, err := url.Parse(strings.TrimSuffix(startSite(t, "--base-url", proxy.URL+prefix).url, prefix))
		must(t, err)
		routes.Handle(prefix+"/", httputil.NewSingleHostReverseProxy(own))
	}
	p := (&site{t: t, url: proxy.URL}).tab()
	// The stream can show a ball before its answer has come, and a page left then would keep it waiting.
	const answered = `!Object.keys(localStorage).some(key => key.startsWith("move"))`
	begin := func(prefix string) string {
		p.open(prefix+"/bowling/new").fill("#player-1", "Ana Sample")
		p.follow("main form .is-primary")
		p.click(padKey('x'))
		p.sees("#turn", "frame 2")
		p.until(answered)
		return p.path()
	}
	juniors, seniors := begin("/juniors"), begin("")
	const warned = `!document.getElementById("elsewhere").hidden`
	for _, game := range []struct{ path, home, otherHome string }{{juniors, "/juniors/", "/"}, {seniors, "/", "/juniors/"}} {
		p.open(game.path).block("*/rolls*")
		p.click(padKey('x'))
		p.lists("X")
		p.open(game.home).until(warned)
		p.open(game.otherHome).until(fmt.Sprintf(`location.pathname === %q && document.readyState === "complete"`, game.otherHome))
		want(t, "whether the other site knows of the ball", evaluate[bool](p, warned), false)
		p.block()
		p.open(game.path).sees("#turn", "frame 3")
		p.until(answered)
	}
}
