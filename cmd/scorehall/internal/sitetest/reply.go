package sitetest

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A Reply is an answer, or one message of a stream.
type Reply struct {
	T      *testing.T
	Status int
	Header http.Header
	Body   string
}

// Want checks the status, and that the page's text includes the words.
func (r Reply) Want(status int, words ...string) Reply {
	r.T.Helper()
	if r.Status != status {
		r.T.Fatalf("got status %d, want %d: %.600s", r.Status, status, r.Text("body"))
	}
	if len(words) > 0 {
		WantIn(r.T, r.Text("body"), words...)
	}
	return r
}

// Next is where a successful post leads.
func (r Reply) Next() string {
	r.T.Helper()
	return r.Want(http.StatusSeeOther).Header.Get("Location")
}

// Find gives the matching elements.
func (r Reply) Find(selector string) *goquery.Selection {
	r.T.Helper()
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(r.Body))
	Must(r.T, err)
	return doc.Find(selector)
}

// Text is the words of every matching element, with single spaces between them.
func (r Reply) Text(selector string) string {
	r.T.Helper()
	texts := r.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() })
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// Value is the value of the first matching field.
func (r Reply) Value(selector string) string {
	r.T.Helper()
	value, found := r.Find(selector).Attr("value")
	if !found {
		r.T.Fatalf("no %s in: %.600s", selector, r.Text("body"))
	}
	return value
}

// Values is the values of the matching fields, with commas between them.
func (r Reply) Values(selector string) string {
	r.T.Helper()
	var values []string
	for _, input := range r.Find(selector).EachIter() {
		values = append(values, input.AttrOr("value", ""))
	}
	return strings.Join(values, ",")
}

// Inputs are the names and values, in turn, that a form of plain inputs would post.
func (r Reply) Inputs(form string) (pairs []string) {
	r.T.Helper()
	for _, input := range r.Find(form + " input[name]").EachIter() {
		pairs = append(pairs, input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return pairs
}

// JoinLink matches the path of a link that gives a right.
var JoinLink = regexp.MustCompile(`/join/[\w-]+`)

// Links are the paths of the links that a page hands out.
func (r Reply) Links() []string { return JoinLink.FindAllString(r.Body, -1) }

// Settings are those that the page was sent with, each followed by a space.
func (r Reply) Settings() (all string) {
	r.T.Helper()
	for _, name := range []string{"text", "theme", "contrast", "sound", "volume", "keys"} {
		all += r.Find("html").AttrOr("data-"+name, "none") + " "
	}
	return all
}
