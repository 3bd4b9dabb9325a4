package web

import (
	"bufio"
	"hash/maphash"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

const (
	// heartbeat finds the readers who have left, which shows only as a failed
	// write, and lets a page notice a connection that has silently died.
	heartbeat    = 10 * time.Second
	writeTimeout = 20 * time.Second
)

// A Frame is a view, drawn once for everyone in its audience.
type Frame struct {
	version views.Version
	redraw  time.Time
	pace    time.Duration
	html    string
	// content is equal for frames that differ only in their version.
	content uint64
	message func() string
}

var contentSeed = maphash.MakeSeed()

// NewFrame draws a view.
func NewFrame(view views.View, version views.Version) (*Frame, error) {
	body, err := Drawn(view.Body)
	if err != nil {
		return nil, err
	}
	f := &Frame{version: version, redraw: view.Redraw, pace: view.Pace, content: maphash.Comparable(contentSeed, [2]string{view.Say, body})}
	f.html, err = Drawn(views.Versioned(version, view.Say, templ.Raw(body)))
	f.message = sync.OnceValue(func() string { return "data: " + dataLines.Replace(f.html) + "\n\n" })
	return f, err
}

// dataLines keeps a line break in the HTML from ending the stream's message.
var dataLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

// Component is the frame, to put in a page or an answer.
func (f *Frame) Component() templ.Component { return templ.Raw(f.html) }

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
func (s *Site) Stream(c *fiber.Ctx, feed Feed) error {
	giveBack, ok := s.Streams.Take(Client(c), 1)
	if !ok {
		feed.done()
		return events.Refuse(events.TooMany, "Too many pages are being kept live just now. Close some, or wait a moment.")
	}
	s.Desk.Metrics.Streams.Inc()
	c.Set(fiber.HeaderContentType, "text/event-stream")
	c.Set(fiber.HeaderCacheControl, "no-store")
	c.Set("X-Accel-Buffering", "no")
	conn := c.Context().Conn()
	// The writer runs after the handler has returned. It must not touch c, and
	// no middleware is left to catch a panic.
	c.Context().SetBodyStreamWriter(func(w *bufio.Writer) {
		defer func() {
			if cause := recover(); cause != nil {
				s.Log.Error("a stream failed", "cause", cause)
			}
			feed.done()
			giveBack()
			s.Desk.Metrics.Streams.Dec()
		}()
		s.pump(streamWriter{w, conn}, feed)
	})
	return nil
}

func (s *Site) pump(w streamWriter, feed Feed) {
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	var sent uint64
	for {
		// Any view may hold a name, or a figure that a merge changes.
		changed, revised := feed.Changed(), s.Hall.Club.Revised()
		frame, err := feed.Latest()
		if err != nil || frame.content != sent && !w.send(frame.message()) {
			return
		}
		sent = frame.content
		var redraw <-chan time.Time
		if !frame.redraw.IsZero() {
			redraw = time.After(frame.redraw.Sub(s.Desk.Now()))
		}
		select {
		case <-changed:
			time.Sleep(feed.Pace)
		case <-revised:
		case <-redraw:
		case <-pulse.C:
			if !w.send("event: heartbeat\ndata:\n\n") {
				return
			}
		case <-s.Closing:
			return
		}
	}
}

type streamWriter struct {
	*bufio.Writer
	conn net.Conn
}

// send moves the deadline before each write, because the server's own write
// time-out would end the stream.
func (w streamWriter) send(message string) bool {
	if w.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
		return false
	}
	_, err := w.WriteString(message)
	return err == nil && w.Flush() == nil
}
