package web

import (
	"bytes"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
)

const (
	// heartbeat finds the readers who have left, which shows only as a failed
	// write, and lets a page notice a connection that has silently died.
	heartbeat = 10 * time.Second

	// nudge is how soon a heartbeat follows a view, because Safari can hold a
	// stream's last bytes back until more arrive (WebKit bug 322545).
	nudge = 250 * time.Millisecond

	// untilClosed is fasthttp's length for a body that ends with its connection.
	untilClosed = -2
)

var heartbeatMessage = newMessage("event: heartbeat\ndata:\n\n")

// A Feed is where a stream gets its frames.
type Feed struct {
	// Changed is closed at the next change.
	Changed func() <-chan struct{}
	Latest  func() (*Frame, error)
	// Pace is the least time between two frames.
	Pace time.Duration
	// Done is called when the stream has ended, if it is set.
	Done func()
}

func (f Feed) done() {
	if f.Done != nil {
		f.Done()
	}
}

// Stream sends the feed's current frame, and another after each change. Nothing
// is queued: a slow reader skips to the newest, and holds up nobody else.
//
// It takes the connection over from the server, whose buffers would more than
// double what a spectator costs. The server must have KeepHijackedConns set.
func (s *Site) Stream(c *fiber.Ctx, feed Feed) error {
	giveBack, ok := s.Streams.Take(Client(c), 1)
	if !ok {
		feed.done()
		return events.Refuse(events.TooMany, "Too many pages are being kept live just now. Close some, or wait a moment.")
	}
	c.Set(fiber.HeaderContentType, "text/event-stream")
	c.Set(fiber.HeaderCacheControl, "no-store")
	c.Set("X-Accel-Buffering", "no")
	c.Response().Header.SetContentLength(untilClosed)
	wantsBody := c.Method() != fiber.MethodHead
	to := &wire{conn: c.Context().Conn(), gzip: wantsBody && takesGzip(c)}
	if to.gzip {
		c.Set(fiber.HeaderContentEncoding, "gzip")
	}
	head := bytes.Clone(c.Response().Header.Header())
	handedOver := make(chan struct{})
	c.Context().HijackSetNoResponse(true)
	c.Context().Hijack(func(net.Conn) { close(handedOver) })

	s.Desk.Metrics.StreamOpened()
	// This outlives the handler. It must not touch c, and no middleware is left to catch a panic.
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				s.Log.Error("a stream failed", "cause", cause)
			}
			_ = to.conn.Close()
			feed.done()
			giveBack()
			s.Desk.Metrics.StreamClosed()
		}()
		select {
		case <-handedOver:
			if to.begin(head) && wantsBody {
				s.pump(to, feed)
			}
		case <-time.After(writeTimeout):
			// The server hands over no connection that has failed meanwhile.
		}
	}()
	return nil
}

func (s *Site) pump(to *wire, feed Feed) {
	pulse := time.NewTimer(heartbeat)
	defer pulse.Stop()
	var sent uint64
	for {
		// The club has the names in any view, and the rights of organisers.
		changed, clubChanged := feed.Changed(), s.Hall.Club.Changed()
		frame, err := feed.Latest()
		if err != nil {
			to.end()
			return
		}
		latest, err := frame.message()
		if err != nil {
			return
		}
		if latest.content != sent {
			if !to.send(latest) {
				return
			}
			sent = latest.content
			pulse.Reset(nudge)
		}
		var redraw <-chan time.Time
		if !frame.redraw.IsZero() {
			redraw = time.After(frame.redraw.Sub(s.Desk.Now()))
		}
		select {
		case <-changed:
			time.Sleep(feed.Pace)
		case <-clubChanged:
			time.Sleep(feed.Pace)
		case <-redraw:
		case <-pulse.C:
			if !to.send(heartbeatMessage) {
				return
			}
			pulse.Reset(heartbeat)
		case <-s.Closing:
			to.end()
			return
		}
	}
}
