package inprocess

import (
	"compress/gzip"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Requests that follow each other closely share a drawing of the page, so these are made in a loop.
func TestACrowdSharesAPageButNotItsRightsSettingsOrAge(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge, spectator, owl := s.Visitor(), s.Visitor(), s.Visitor()
	owl.Post("/settings", "theme", "dark").Next()
	game := judge.StartBowling("Ana Sample")
	const pad = "[name=ball]"
	for balls := range 18 {
		scored, watched, dark := judge.Get(game), spectator.Get(game), owl.Get(game)
		want(t, "the record that the judge has seen", scored.Value("form:has("+pad+") [name=seen]"), strconv.Itoa(balls+1))
		want(t, "the spectator's keys", watched.Find(pad).Length(), 0)
		wantIn(t, dark.Settings(), "dark")
		wantNotIn(t, watched.Settings(), "dark")
		judge.Bowl(game, "1")
	}
}

func TestAPageIsCompressedOnlyForWhoeverAsks(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	for _, path := range []string{"/", ana.StartBowling("Ana Sample"), "/no-such-page"} {
		plain, packed := ana.With("Accept-Encoding", "identity").Get(path), ana.With("Accept-Encoding", "br, gzip").Get(path)
		want(t, "the plain encoding", plain.Header.Get("Content-Encoding"), "")
		want(t, "the packed encoding", packed.Header.Get("Content-Encoding"), "gzip")
		wantIn(t, packed.Header.Get("Vary"), "Accept-Encoding")
		unzipped, err := gzip.NewReader(strings.NewReader(packed.Body))
		must(t, err)
		html, err := io.ReadAll(unzipped)
		must(t, err)
		want(t, "the unpacked page", reply{T: t, Body: string(html)}.Text("main"), plain.Text("main"))
	}
}

func TestAskingForAStreamsHeadLeavesNoneOpen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game := s.Visitor().StartBowling("Ana Sample")
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.URL, "http://"))
	must(t, err)
	defer func() { _ = conn.Close() }()
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	_, err = io.WriteString(conn, "HEAD "+game+"/live HTTP/1.1\r\nHost: club\r\n\r\n")
	must(t, err)
	answer, err := io.ReadAll(conn)
	must(t, err)
	wantIn(t, string(answer), "200 OK", "text/event-stream", "Content-Security-Policy")
	wantNotIn(t, string(answer), "data:")
}
