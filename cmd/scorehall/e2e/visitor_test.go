package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A visitor is a browser with its own cookie, but without JavaScript. It
// follows no redirect.
type visitor struct {
	t      *testing.T
	site   *site
	client *http.Client
	header http.Header
}

func (s *site) visitor() *visitor {
	jar, _ := cookiejar.New(nil)
	client := &http.Client{
		Jar: jar, Timeout: patience,
		// A kept connection would die with a restart, and a post is not sent again.
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &visitor{t: s.t, site: s, client: client, header: http.Header{}}
}

// with is the same browser, sending one more header.
func (v *visitor) with(name, value string) *visitor {
	other := *v
	other.header = v.header.Clone()
	other.header.Set(name, value)
	return &other
}

func (v *visitor) htmx() *visitor { return v.with("HX-Request", "true") }

// fields makes a form from names and values in turn.
func fields(pairs ...string) url.Values {
	form := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return form
}

func (v *visitor) get(path string) reply {
	v.t.Helper()
	r, err := v.send(http.MethodGet, path, nil)
	must(v.t, err)
	return r
}

func (v *visitor) post(path string, pairs ...string) reply {
	v.t.Helper()
	r, err := v.send(http.MethodPost, path, fields(pairs...))
	must(v.t, err)
	return r
}

// send does not fail the test, so any goroutine may call it.
func (v *visitor) send(method, path string, form url.Values) (reply, error) {
	return v.sendBody(method, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

func (v *visitor) sendBody(method, path, contentType string, body io.Reader) (reply, error) {
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.site.url+path, body)
	if err != nil {
		return reply{}, err
	}
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", contentType)
	response, err := v.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	return reply{t: v.t, status: response.StatusCode, header: response.Header, body: string(text)}, err
}

// A reply is an answer, or one message of a stream.
type reply struct {
	t      *testing.T
	status int
	header http.Header
	body   string
}

// want checks the status, and that the page's text includes the words.
func (r reply) want(status int, words ...string) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("got status %d, want %d: %.600s", r.status, status, r.text("body"))
	}
	if len(words) > 0 {
		wantIn(r.t, r.text("body"), words...)
	}
	return r
}

// next is where a successful post leads.
func (r reply) next() string {
	r.t.Helper()
	return r.want(http.StatusSeeOther).header.Get("Location")
}

func (r reply) find(selector string) *goquery.Selection {
	r.t.Helper()
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(r.body))
	must(r.t, err)
	return doc.Find(selector)
}

// text is the words of every matching element, with single spaces between them.
func (r reply) text(selector string) string {
	r.t.Helper()
	texts := r.find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() })
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// value is the value of the first matching field.
func (r reply) value(selector string) string {
	r.t.Helper()
	value, found := r.find(selector).Attr("value")
	if !found {
		r.t.Fatalf("no %s in: %.600s", selector, r.text("body"))
	}
	return value
}

// inputs are the names and values, in turn, that a form of plain inputs would post.
func (r reply) inputs(form string) (pairs []string) {
	r.t.Helper()
	for _, input := range r.find(form + " input[name]").EachIter() {
		pairs = append(pairs, input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return pairs
}

var joinLink = regexp.MustCompile(`/join/[\w-]+`)

// links are the paths of the links that a page hands out.
func (r reply) links() []string { return joinLink.FindAllString(r.body, -1) }

// A record is a line of an exported log.
type record struct {
	N    int             `json:"n"`
	Type string          `json:"type"`
	Data json.RawMessage `json:"data"`
}

// records are a game's exported records, without the closing line.
func (v *visitor) records(game string) []record {
	v.t.Helper()
	lines := strings.Split(strings.TrimSpace(v.get(game+"/log.jsonl").want(http.StatusOK).body), "\n")
	records := make([]record, len(lines)-1)
	for i := range records {
		must(v.t, json.Unmarshal([]byte(lines[i]), &records[i]))
	}
	return records
}

// watch opens a stream, and returns a function that waits for its next view.
func (v *visitor) watch(path string) (next func() reply) {
	v.t.Helper()
	ctx, cancel := context.WithCancel(v.t.Context())
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, v.site.url+path, nil)
	must(v.t, err)
	response, err := v.client.Do(request)
	must(v.t, err)
	v.t.Cleanup(func() { cancel(); _ = response.Body.Close() })
	want(v.t, "the stream's type", response.Header.Get("Content-Type"), "text/event-stream")
	lines := bufio.NewReader(response.Body)
	return func() reply {
		v.t.Helper()
		for view := ""; ; {
			line, err := lines.ReadString('\n')
			must(v.t, err)
			if data, ok := strings.CutPrefix(line, "data: "); ok {
				view += data
			} else if line == "\n" && view != "" {
				return reply{t: v.t, status: http.StatusOK, body: view}
			}
		}
	}
}

func (r reply) values(selector string) string {
	r.t.Helper()
	var values []string
	for _, input := range r.find(selector).EachIter() {
		values = append(values, input.AttrOr("value", ""))
	}
	return strings.Join(values, ",")
}

// postAtOnce sends copies of one form at the same moment, and returns the answers.
func (v *visitor) postAtOnce(copies int, path string, form url.Values) []reply {
	v.t.Helper()
	replies, errs := make([]reply, copies), make([]error, copies)
	var senders sync.WaitGroup
	for i := range copies {
		senders.Go(func() { replies[i], errs[i] = v.send(http.MethodPost, path, form) })
	}
	senders.Wait()
	for _, err := range errs {
		must(v.t, err)
	}
	return replies
}
