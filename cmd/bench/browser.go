package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/valyala/fasthttp"
)

const patience = 2 * time.Minute

// A browser keeps one connection and its cookie, and like one on a club's
// plain HTTP accepts gzip. It is fasthttp's, to leave the cores to the site.
type browser struct {
	client  fasthttp.HostClient
	cookie  string
	request fasthttp.Request
	// answer is the latest, and is overwritten by the next.
	answer fasthttp.Response
}

func newBrowser(site *process) *browser { return browserWith(site, rand.Text()) }

func browserWith(site *process, cookie string) *browser {
	return &browser{client: fasthttp.HostClient{Addr: site.said, ReadTimeout: patience}, cookie: "scorehall_browser=" + cookie}
}

func (b *browser) get(path string) error {
	b.begin(http.MethodGet, path)
	return b.send()
}

// post sends a form as htmx would.
func (b *browser) post(path, form string) error {
	b.begin(http.MethodPost, path)
	b.request.Header.Set("HX-Request", "true")
	b.request.Header.Set("Origin", "http://"+b.client.Addr)
	b.request.Header.SetContentType("application/x-www-form-urlencoded")
	b.request.SetBodyString(form)
	return b.send()
}

func (b *browser) begin(method, path string) {
	b.request.Reset()
	b.request.Header.SetMethod(method)
	b.request.SetRequestURI(path)
	b.request.SetHost(b.client.Addr)
	b.request.Header.Set("Cookie", b.cookie)
	b.request.Header.Set("Accept-Encoding", "gzip")
}

func (b *browser) send() error {
	if err := b.client.Do(&b.request, &b.answer); err != nil {
		return fmt.Errorf("%s: %w", b.request.URI().Path(), err)
	}
	if status := b.answer.StatusCode(); status != http.StatusOK {
		text, _ := b.answer.BodyUncompressed()
		return fmt.Errorf("%s answered %d: %.2000s", b.request.URI().RequestURI(), status, text)
	}
	return nil
}

// fetch returns a copy of what is at an address, unpacked.
func (b *browser) fetch(path string) ([]byte, error) {
	if err := b.get(path); err != nil {
		return nil, err
	}
	body, err := b.answer.BodyUncompressed()
	return bytes.Clone(body), err
}

func (b *browser) header(name string) string { return string(b.answer.Header.Peek(name)) }

// A stream is an open page's server-sent events.
type stream struct {
	net.Conn
	body io.Reader
	// message is the latest that was read. It stays compressed, to leave the cores to the site.
	message []byte
	// received counts the bytes that have come over the connection.
	received int
}

func (s *stream) Read(into []byte) (int, error) {
	n, err := s.Conn.Read(into)
	s.received += n
	return n, err
}

// liveChanges follows a page's address, for the stream that the page itself asks for.
const liveChanges = "/live?since=0"

// watch opens a stream on a connection of its own, and reads its first message.
func (b *browser) watch(ctx context.Context, path string) (*stream, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", b.client.Addr)
	if err != nil {
		return nil, err
	}
	s := &stream{Conn: conn}
	b.begin(http.MethodGet, path)
	if _, err := b.request.WriteTo(conn); err != nil {
		return nil, err
	}
	answer, err := http.ReadResponse(bufio.NewReader(s), nil) //nolint:bodyclose // Closing the connection does.
	if err != nil {
		return nil, err
	}
	if answer.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", path, answer.Status)
	}
	s.body = answer.Body
	return s, s.next()
}

const (
	// flushed ends each compressed message.
	flushed = "\x00\x00\xff\xff"
	// longestHeartbeat is far less than any view takes.
	longestHeartbeat = 100
)

// next reads the next message that is not a heartbeat.
func (s *stream) next() error {
	if err := s.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	for s.message = s.message[:0]; ; {
		s.message = slices.Grow(s.message, 4<<10)
		n, err := s.body.Read(s.message[len(s.message):cap(s.message)])
		if err != nil {
			return err
		}
		switch s.message = s.message[:len(s.message)+n]; {
		case !bytes.HasSuffix(s.message, []byte(flushed)):
		case len(s.message) > longestHeartbeat:
			return nil
		default:
			s.message = s.message[:0]
		}
	}
}
