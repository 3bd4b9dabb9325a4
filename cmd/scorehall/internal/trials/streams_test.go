package trials

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"runtime"
	"testing"
	"time"
)

// openStream asks for a stream, and reads no more than the answer's first line.
func (s *site) openStream(path string) (conn net.Conn, status int) {
	s.T.Helper()
	conn, err := new(net.Dialer).DialContext(s.T.Context(), "tcp", s.Addr)
	must(s.T, err)
	must(s.T, conn.SetDeadline(time.Now().Add(patience)))
	_, err = fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: %s\r\n\r\n", path, s.Addr)
	must(s.T, err)
	_, err = fmt.Fscanf(bufio.NewReaderSize(conn, 16), "HTTP/1.1 %d", &status)
	must(s.T, err)
	return conn, status
}

func (s *site) openStreams(path string, count int) (drop func()) {
	s.T.Helper()
	conns := make([]net.Conn, count)
	for i := range conns {
		var status int
		if conns[i], status = s.openStream(path); status != http.StatusOK {
			s.T.Fatalf("stream %d was answered with %d", i+1, status)
		}
	}
	return func() {
		for _, conn := range conns {
			_ = conn.Close()
		}
		conns = nil
	}
}

type footprint struct{ goroutines, kilobytes int }

func measure() footprint {
	// The second collection empties the pools.
	runtime.GC()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return footprint{runtime.NumGoroutine(), int(memory.HeapAlloc >> 10)}
}

// The game is left alone, so only the heartbeat can find that its readers have gone.
func TestTrialStreamsOpenedAndDropped(t *testing.T) {
	const (
		streams = 1000
		// The runtime keeps its record of every goroutine that it has had.
		kilobytesKept = 2 * streams
	)
	s, judge := startSite(t, 0), newBrowser()
	game := s.post(judge, "/bowling", "player=Ana+Sample")
	s.get(judge, game)
	before := measure()
	drop := s.openStreams(game+"/live", streams)
	open := measure()
	drop()
	for began := time.Now(); ; time.Sleep(2 * time.Second) {
		after := measure()
		if after.goroutines <= before.goroutines && after.kilobytes <= before.kilobytes+kilobytesKept {
			t.Logf("before: %+v; with %d open: %+v; after: %+v", before, streams, open, after)
			return
		}
		if time.Since(began) > patience {
			t.Fatalf("before: %+v; after: %+v", before, after)
		}
	}
}

func TestStreamsThatAreNeverReadDelayNobodyAndAreLimited(t *testing.T) {
	s, judge := startSite(t, 6000), newBrowser()
	game := s.post(judge, "/bowling", "player=Ana+Sample")
	drop := s.openStreams(game+"/live", 2000)
	defer drop()
	conn, status := s.openStream(game + "/live")
	if _ = conn.Close(); status != http.StatusTooManyRequests {
		t.Fatalf("one stream too many was answered with %d", status)
	}
	s.post(judge, game+"/rolls", "ball=7")

	drop()
	for began := time.Now(); status != http.StatusOK; time.Sleep(200 * time.Millisecond) {
		conn, status = s.openStream(game + "/live")
		if _ = conn.Close(); time.Since(began) > patience {
			t.Fatal("the dropped streams still count against their client")
		}
	}
}
