package livepage

import (
	"bytes"
	"context"
	"net"
	"reflect"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/limits"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/site"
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

// A follower keeps one viewer's latest message.
type follower struct {
	*Server
	page    Page
	browser events.Browser
	key     site.Key
	latest  *rendered
	// changesOnly says that the viewer asked for only what has changed. Their page was at the record since, and is now as shown.
	changesOnly bool
	since       int
	shown       shown
}

// update draws the page only if what it depends on has changed.
func (f *follower) update(ctx context.Context, sources []projections.Source) error {
	audience, key, err := f.place(f.page, sources, f.browser)
	if err != nil || key == f.key && !f.latest.due(f.Site.Commands.Now()) {
		return err
	}
	if f.latest == nil {
		f.shown = f.recent.at(audience.Key, f.since)
	}
	message := key
	for _, was := range f.shown {
		message = site.KeyOf("shown", [2]uint64{uint64(message), was.total})
	}
	latest, err := f.shared(message, func() (*rendered, error) {
		v, err := f.draw(audience, f.shown)
		if err != nil {
			return nil, err
		}
		return renderMessage(ctx, v)
	})
	if err == nil {
		f.key, f.latest = key, latest
	}
	return err
}

// stream sends the page's view, and another after each change. Nothing
// is queued: a slow reader skips to the newest, and holds up nobody else.
//
// It takes the connection over from the server, whose buffers would more than
// double what a spectator costs. The server must have KeepHijackedConns set.
func (s *Server) stream(c *fiber.Ctx, page Page) error {
	ctx, f := c.UserContext(), &follower{Server: s, page: page, browser: s.Site.Caller(c).Browser}
	f.since, f.changesOnly = since(c)
	if err := f.update(ctx, s.sources(page, nil)); err != nil {
		return err
	}
	giveBack, ok := s.Streams.Take(limits.Client(c), 1)
	if !ok {
		return events.Refuse(events.TooMany, "Too many pages are being kept live just now. Close some, or wait a moment.")
	}
	c.Set(fiber.HeaderContentType, "text/event-stream")
	c.Set(fiber.HeaderCacheControl, "no-store")
	c.Set("X-Accel-Buffering", "no")
	c.Response().Header.SetContentLength(untilClosed)
	wantsBody := c.Method() != fiber.MethodHead
	to := &eventStream{conn: c.Context().Conn(), gzip: wantsBody && web.TakesGzip(c)}
	if to.gzip {
		c.Set(fiber.HeaderContentEncoding, "gzip")
	}
	head := bytes.Clone(c.Response().Header.Header())
	handedOver := make(chan struct{})
	c.Context().HijackSetNoResponse(true)
	c.Context().Hijack(func(net.Conn) { close(handedOver) })

	s.Site.Commands.Metrics.StreamOpened()
	// This outlives the handler. It must not touch c, and no middleware is left to catch a panic.
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				s.Site.Log.Error("a stream failed", "cause", cause)
			}
			_ = to.conn.Close()
			giveBack()
			s.Site.Commands.Metrics.StreamClosed()
		}()
		select {
		case <-handedOver:
			if to.begin(head) && wantsBody {
				f.follow(ctx, to)
			}
		case <-time.After(web.WriteTimeout):
			// The server hands over no connection that has failed meanwhile.
		}
	}()
	return nil
}

func (f *follower) follow(ctx context.Context, to *eventStream) {
	const closing, timed = 0, 1
	timer := time.NewTimer(heartbeat)
	defer timer.Stop()
	var sent site.Key
	var pulse time.Time
	var sources []projections.Source
	// A select statement can't wait on a list of channels.
	cases := []reflect.SelectCase{closing: receive(f.Site.Closing), timed: receive(timer.C)}
	for {
		sources, cases = f.sources(f.page, sources), cases[:timed+1]
		for _, source := range sources {
			cases = append(cases, receive(source.Changed()))
		}
		// If the server is busy, the next heartbeat tries again.
		if err := f.update(ctx, sources); err != nil && events.CauseOf(err) != events.TooMany {
			break
		}
		switch {
		case f.latest.content != sent:
			if !to.send(f.latest) {
				return
			}
			if sent, pulse = f.latest.content, time.Now().Add(nudge); f.changesOnly {
				f.shown = append(f.shown[:0], f.latest.outline)
			}
		case !time.Now().Before(pulse):
			if !to.send(heartbeatMessage) {
				return
			}
			pulse = time.Now().Add(heartbeat)
		}
		wait := time.Until(pulse)
		if !f.latest.redraw.IsZero() {
			wait = min(wait, f.latest.redraw.Sub(f.Site.Commands.Now()))
		}
		timer.Reset(wait)
		if woken, _, _ := reflect.Select(cases); woken == closing {
			break
		} else if woken != timed {
			time.Sleep(f.latest.pace)
		}
	}
	to.end()
}

func receive[T any](channel <-chan T) reflect.SelectCase {
	return reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(channel)}
}
