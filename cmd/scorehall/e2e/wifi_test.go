package e2e

import (
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

// A fault is what a wifi does to moves and streams. Pages always load.
type fault int32

const (
	none fault = iota
	// dropped lets nothing through.
	dropped
	// answersLost lets a move reach the site, and nothing come back.
	answersLost
	// intercepted answers as a hotspot's sign-in page does.
	intercepted
)

// A wifi stands between a browser and the site.
type wifi struct {
	// site is the same site, as it is reached through the wifi.
	*site
	server *httptest.Server
	fault  atomic.Int32
	// moves counts the posts that were sent, and last has the headers of the latest.
	moves atomic.Int32
	last  atomic.Pointer[http.Header]
}

func (s *site) wifi() *wifi {
	s.t.Helper()
	target, err := url.Parse(s.url)
	must(s.t, err)
	w, proxy := &wifi{}, httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	w.server = httptest.NewUnstartedServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		isMove, now := r.Method == http.MethodPost, fault(w.fault.Load())
		if isMove {
			w.last.Store(new(r.Header.Clone()))
			defer w.moves.Add(1)
		}
		// Chromium sends a post again by itself if a kept connection breaks.
		answer.Header().Set("Connection", "close")
		switch {
		case now == none || !isMove && !strings.HasSuffix(r.URL.Path, "/live"):
			proxy.ServeHTTP(answer, r)
		case now == intercepted && isMove:
			_, _ = answer.Write([]byte("<h1>Welcome to the sample hotspot</h1>"))
		case now == answersLost && isMove:
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			fallthrough
		default:
			panic(http.ErrAbortHandler)
		}
	}))
	w.server.Config.ErrorLog, proxy.ErrorLog = log.New(io.Discard, "", 0), log.New(io.Discard, "", 0)
	w.server.Start()
	s.t.Cleanup(func() { w.set(dropped); w.server.Close() })
	w.site = &site{t: s.t, url: w.server.URL}
	return w
}

func (w *wifi) set(f fault) {
	if w.fault.Store(int32(f)); f != none {
		w.server.CloseClientConnections()
	}
}

// awaitMove waits until one more post has been sent than before act.
func (w *wifi) awaitMove(t *testing.T, act func()) {
	t.Helper()
	before := w.moves.Load()
	act()
	eventually(t, func() error {
		if w.moves.Load() == before {
			return errors.New("no move was sent")
		}
		return nil
	})
}
