package e2e

import (
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

const firstVisitBytes = 60_000

// meter relays connections to the site. It returns its address, and every byte that the site sends back.
func (s *site) meter() (string, *transcript) {
	s.t.Helper()
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	must(s.t, err)
	s.t.Cleanup(func() { _ = listener.Close() })
	sent := &transcript{}
	relay := func(browser net.Conn) {
		defer func() { _ = browser.Close() }()
		server, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", strings.TrimPrefix(s.url, "http://"))
		if err != nil {
			return
		}
		go func() { _, _ = io.Copy(server, browser); _ = server.Close() }()
		_, _ = io.Copy(browser, io.TeeReader(server, sent))
	}
	go func() {
		for browser, err := listener.Accept(); err == nil; browser, err = listener.Accept() {
			go relay(browser)
		}
	}()
	return "http://" + listener.Addr().String(), sent
}

// become gives the tab a visitor's cookies.
func (p *tab) become(v *visitor) *tab {
	p.t.Helper()
	address, err := url.Parse(v.URL)
	must(p.t, err)
	for _, cookie := range v.Client.Jar.Cookies(address) {
		_, err := chromedp.Call(p.ctx, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: v.URL})
		must(p.t, err)
	}
	return p
}

func TestAFirstVisitToALaneIsLight(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	scorer := s.visitor()
	game := scorer.StartBowling("Ana Sample", "Eve Sample", "Ben Sample", "Cy Sample", "Di Sample")
	scorer.Bowl(game, "7 2")
	metered, sent := s.meter()
	p := s.tab().become(scorer)
	// Over a club's plain HTTP, browsers offer nothing better than gzip. To loopback they would.
	_, err := chromedp.Call(p.ctx, network.SetExtraHTTPHeaders, network.SetExtraHTTPHeadersParams{Headers: network.Headers{"Accept-Encoding": "gzip"}})
	must(t, err)
	p.do(chromedp.Navigate(metered + game))
	p.sees("#turn", "Eve Sample")
	p.until(`!!document.getElementById("pad")`)

	const compressedMessageEnd = "\x00\x00\xff\xff"
	eventually(t, func() error {
		if _, stream, _ := strings.Cut(sent.String(), "text/event-stream"); !strings.Contains(stream, compressedMessageEnd) {
			return errors.New("the stream has sent no view")
		}
		return nil
	})
	// Some browsers fetch the icon and the manifest late or not at all, but both are counted.
	evaluate[bool](p, `Promise.all([...document.querySelectorAll("link[rel=icon], link[rel=manifest]")].map(
		link => fetch(link.href).then(answer => answer.blob()))).then(() => true)`)
	wantNotIn(t, sent.String(), "Content-Encoding: br", "Content-Encoding: zstd")
	weight := len(sent.String())
	t.Logf("%d bytes in %d answers", weight, strings.Count(sent.String(), "HTTP/1.1 "))
	if weight > firstVisitBytes {
		t.Errorf("a first visit takes %d bytes, which is over %d", weight, firstVisitBytes)
	}
}

func TestHtmxCannotStartWithoutItsExtensionForStreams(t *testing.T) {
	t.Parallel()
	ana := startSite(t).visitor()
	scripts := ana.Get("/").Find(`script[src*="htmx"]`)
	want(t, "htmx's files", scripts.Length(), 1)
	_, afterCore, _ := strings.Cut(ana.Get(scripts.AttrOr("src", "")).Body, "DOMContentLoaded")
	wantIn(t, afterCore, "hx-sse:connect")
}
