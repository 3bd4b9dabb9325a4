package e2e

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
	judge, spectator, owl := s.visitor(), s.visitor(), s.visitor()
	owl.post("/settings", "theme", "dark").next()
	game := judge.startBowling("Ana Sample")
	const pad = "[name=ball]"
	for balls := range 18 {
		scored, watched, dark := judge.get(game), spectator.get(game), owl.get(game)
		want(t, "the record that the judge has seen", scored.value("form:has("+pad+") [name=seen]"), strconv.Itoa(balls+1))
		want(t, "the spectator's keys", watched.find(pad).Length(), 0)
		wantIn(t, dark.settings(), "dark")
		wantNotIn(t, watched.settings(), "dark")
		judge.bowl(game, "1")
	}
}

func TestAPageIsCompressedOnlyForWhoeverAsks(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	for _, path := range []string{"/", ana.startBowling("Ana Sample"), "/no-such-page"} {
		plain, packed := ana.with("Accept-Encoding", "identity").get(path), ana.with("Accept-Encoding", "br, gzip").get(path)
		want(t, "the plain encoding", plain.header.Get("Content-Encoding"), "")
		want(t, "the packed encoding", packed.header.Get("Content-Encoding"), "gzip")
		wantIn(t, packed.header.Get("Vary"), "Accept-Encoding")
		unzipped, err := gzip.NewReader(strings.NewReader(packed.body))
		must(t, err)
		html, err := io.ReadAll(unzipped)
		must(t, err)
		want(t, "the unpacked page", reply{t: t, body: string(html)}.text("main"), plain.text("main"))
	}
}

func TestAskingForAStreamsHeadLeavesNoneOpen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game := s.visitor().startBowling("Ana Sample")
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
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
