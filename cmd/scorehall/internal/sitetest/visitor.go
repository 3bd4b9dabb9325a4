package sitetest

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"
)

// A Visitor is a browser with its own cookie, but without JavaScript. It
// follows no redirect.
type Visitor struct {
	T      *testing.T
	URL    string
	Client *http.Client
	header http.Header
	// wait lets time pass at the site.
	wait func(time.Duration)
}

// NewVisitor is a new browser at the site with this address.
func NewVisitor(t *testing.T, url string) *Visitor {
	t.Helper()
	jar, _ := cookiejar.New(nil)
	client := &http.Client{
		Jar: jar, Timeout: Patience,
		// A kept connection would die with a restart, and a post is not sent again.
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &Visitor{T: t, URL: url, Client: client, header: http.Header{}, wait: time.Sleep}
}

// Stranger is a new browser at the same site.
func (v *Visitor) Stranger() *Visitor {
	other := NewVisitor(v.T, v.URL)
	other.wait = v.wait
	return other
}

// With is the same browser, sending one more header.
func (v *Visitor) With(name, value string) *Visitor {
	other := *v
	other.header = v.header.Clone()
	other.header.Set(name, value)
	return &other
}

// Htmx is the same browser, asking as htmx does.
func (v *Visitor) Htmx() *Visitor { return v.With("HX-Request", "true") }

// Fields makes a form from names and values in turn.
func Fields(pairs ...string) url.Values {
	form := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return form
}

// Get fetches a page.
func (v *Visitor) Get(path string) Reply {
	v.T.Helper()
	r, err := v.Send(http.MethodGet, path, nil)
	Must(v.T, err)
	return r
}

// Post sends a form, given as names and values in turn.
func (v *Visitor) Post(path string, pairs ...string) Reply {
	v.T.Helper()
	r, err := v.Send(http.MethodPost, path, Fields(pairs...))
	Must(v.T, err)
	return r
}

// Send does not fail the test, so any goroutine may call it.
func (v *Visitor) Send(method, path string, form url.Values) (Reply, error) {
	return v.SendBody(method, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

// SendBody is Send with a body of any type.
func (v *Visitor) SendBody(method, path, contentType string, body io.Reader) (Reply, error) {
	request, err := http.NewRequestWithContext(v.T.Context(), method, v.URL+path, body)
	if err != nil {
		return Reply{}, err
	}
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", contentType)
	response, err := v.Client.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	return Reply{T: v.T, Status: response.StatusCode, Header: response.Header, Body: string(text)}, err
}

// A Record is a line of an exported log.
type Record struct {
	N    int             `json:"n"`
	Type string          `json:"type"`
	Data json.RawMessage `json:"data"`
}

// Records are a game's exported records, without the closing line.
func (v *Visitor) Records(game string) []Record {
	v.T.Helper()
	lines := strings.Split(strings.TrimSpace(v.Get(game+"/log.jsonl").Want(http.StatusOK).Body), "\n")
	records := make([]Record, len(lines)-1)
	for i := range records {
		Must(v.T, json.Unmarshal([]byte(lines[i]), &records[i]))
	}
	return records
}

// Watch opens a stream, and returns a function that waits for its next view.
func (v *Visitor) Watch(path string) (next func() Reply) {
	v.T.Helper()
	ctx, cancel := context.WithCancel(v.T.Context())
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, v.URL+path, nil)
	Must(v.T, err)
	response, err := v.Client.Do(request)
	Must(v.T, err)
	v.T.Cleanup(func() { cancel(); _ = response.Body.Close() })
	Want(v.T, "the stream's type", response.Header.Get("Content-Type"), "text/event-stream")
	lines := bufio.NewReader(response.Body)
	return func() Reply {
		v.T.Helper()
		for view := ""; ; {
			line, err := lines.ReadString('\n')
			Must(v.T, err)
			if data, ok := strings.CutPrefix(line, "data: "); ok {
				view += data
			} else if line == "\n" && view != "" {
				return Reply{T: v.T, Status: http.StatusOK, Body: view}
			}
		}
	}
}

// PostAtOnce sends copies of one form at the same moment, and returns the answers.
func (v *Visitor) PostAtOnce(copies int, path string, form url.Values) []Reply {
	v.T.Helper()
	replies, errs := make([]Reply, copies), make([]error, copies)
	var senders sync.WaitGroup
	for i := range copies {
		senders.Go(func() { replies[i], errs[i] = v.Send(http.MethodPost, path, form) })
	}
	senders.Wait()
	for _, err := range errs {
		Must(v.T, err)
	}
	return replies
}

// At is the same browser, with its cookie, at another site on this host.
func (v *Visitor) At(url string) *Visitor {
	moved := *v
	moved.URL = url
	return &moved
}
