package limits

import (
	"io"
	"net/netip"
	"runtime"
	"time"

	"github.com/scorehall/scorehall/events"
)

const (
	// heavyPatience is how long heavy work waits to begin.
	heavyPatience = 5 * time.Second
	retryPause    = 25 * time.Millisecond
)

var errBusy = events.Refuse(events.TooMany, "The server is busy with other downloads, printouts or checks. Wait a moment, and try again.")

// Heavy is the one allowance for work that grows with a game: downloads,
// printouts, replays, audits and checks. It gets half of the cores, and games keep the rest.
type Heavy struct {
	turns chan struct{}
	// downloads bounds those that are under way, since each holds memory even while it waits for its reader.
	downloads Allowance
}

// NewHeavy takes the most downloads at once, for one client and for all.
func NewHeavy(each, all int) *Heavy {
	return &Heavy{turns: make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1)), downloads: Allowance{Each: each, All: all}}
}

// Do does work in its turn, or refuses if that does not come soon.
func (h *Heavy) Do(work func() error) error { return h.doBy(time.Now().Add(heavyPatience), work) }

func (h *Heavy) doBy(deadline time.Time, work func() error) error {
	select {
	case h.turns <- struct{}{}:
		defer func() { <-h.turns }()
		return work()
	case <-time.After(time.Until(deadline)):
		return errBusy
	}
}

// Write is Do for a download. It gives up its turn whenever it waits for the
// reader, so a slow one holds up nobody. Its writes should therefore be large.
func (h *Heavy) Write(client netip.Addr, reader io.Writer, write func(io.Writer) error) error {
	for deadline := time.Now().Add(heavyPatience); time.Now().Before(deadline); time.Sleep(retryPause) {
		if giveBack, ok := h.downloads.Take(client, 1); ok {
			defer giveBack()
			return h.doBy(deadline, func() error { return write(outOfTurn{h, reader}) })
		}
	}
	return errBusy
}

type outOfTurn struct {
	heavy *Heavy
	to    io.Writer
}

func (o outOfTurn) Write(p []byte) (int, error) {
	<-o.heavy.turns
	defer func() { o.heavy.turns <- struct{}{} }()
	return o.to.Write(p)
}
