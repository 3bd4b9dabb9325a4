package limits

import (
	"io"
	"math/rand/v2"
	"net/netip"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/scorehall/scorehall/events"
)

const (
	// heavyPatience is the longest that heavy work waits to begin.
	heavyPatience = 5 * time.Second
	retryPause    = 500 * time.Millisecond
	longestRest   = 400 * time.Millisecond
)

var errBusy = events.Refuse(events.TooMany, "The server is busy with other downloads, printouts or checks. Wait a moment, and try again.")

// Heavy is the one allowance for work that grows with a game: downloads,
// printouts, replays, audits and checks. It gets half of the cores, and games keep the rest.
type Heavy struct {
	turns   chan struct{}
	waiting atomic.Int64
	// downloads bounds those that are under way, since each holds memory even while it waits for its reader.
	downloads Allowance
}

// NewHeavy takes the most downloads at once, for one client and for all.
func NewHeavy(each, all int) *Heavy {
	return &Heavy{turns: make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1)), downloads: Allowance{Each: each, All: all}}
}

// upTo is from half of a wait to all of it, so that a crowd that came together is not woken and refused together.
func upTo(wait time.Duration) time.Duration { return wait - rand.N(wait/2) }

// Do does work in its turn, or refuses if that does not come soon.
func (h *Heavy) Do(work func() error) error {
	t := turn{heavy: h}
	if !t.take(time.After(upTo(heavyPatience))) {
		return errBusy
	}
	defer t.end()
	return work()
}

// Write is Do for a download. It gives up its turn whenever it waits for the
// reader, so a slow one holds up nobody. Its writes should therefore be large.
func (h *Heavy) Write(client netip.Addr, reader io.Writer, write func(io.Writer) error) error {
	for deadline := time.Now().Add(upTo(heavyPatience)); time.Now().Before(deadline); time.Sleep(upTo(retryPause)) {
		if giveBack, ok := h.downloads.Take(client, 1); ok {
			defer giveBack()
			t := &turn{heavy: h, reader: reader}
			if !t.take(time.After(time.Until(deadline))) {
				break
			}
			defer t.end()
			return write(t)
		}
	}
	return errBusy
}

// Rest is for heavy work to call after each piece. Alone, it goes straight on. With a queue behind
// it, the work may never end and would keep the cores full, so it clears up, and pauses for as long
// as all that took, or twice as long if several wait.
func (h *Heavy) Rest(worked time.Duration) {
	if waiting := h.waiting.Load(); waiting > 0 {
		began := time.Now()
		collectNow()
		time.Sleep(min((worked+time.Since(began))*time.Duration(min(waiting, 2)), longestRest))
	}
}

// A turn is one piece of work's hold on the allowance.
type turn struct {
	heavy  *Heavy
	reader io.Writer
	began  time.Time
}

func (t *turn) take(giveUp <-chan time.Time) bool {
	defer func() { t.began = time.Now() }()
	select {
	case t.heavy.turns <- struct{}{}:
		return true
	default:
	}
	t.heavy.waiting.Add(1)
	defer t.heavy.waiting.Add(-1)
	select {
	case t.heavy.turns <- struct{}{}:
		return true
	case <-giveUp:
		return false
	}
}

func (t *turn) end() {
	t.heavy.Rest(time.Since(t.began))
	<-t.heavy.turns
}

func (t *turn) Write(p []byte) (int, error) {
	t.end()
	defer t.take(nil)
	return t.reader.Write(p)
}
