package handlers

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
)

// guarded serves an app that answers with its client's address and the length of
// the body, behind whatever limits adds.
func guarded(t *testing.T, limits func(*fiber.App)) (dial func() *wire) {
	t.Helper()
	app := fiber.New(fiber.Config{DisableStartupMessage: true, ErrorHandler: func(c *fiber.Ctx, err error) error {
		if events.CauseOf(err) == 0 {
			return fiber.DefaultErrorHandler(c, err)
		}
		return c.SendString(err.Error())
	}})
	limits(app)
	app.Use(func(c *fiber.Ctx) error { return c.SendString(fmt.Sprint(c.IP(), " sent ", len(c.Body()))) })
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = app.Listener(listener) }()
	t.Cleanup(func() { _ = listener.Close() })
	return func() *wire {
		conn, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		_ = conn.SetDeadline(time.Now().Add(time.Minute))
		return &wire{TCPConn: conn, answers: bufio.NewReader(conn)}
	}
}

// A wire is a connection on which a test says exactly what it likes.
type wire struct {
	*net.TCPConn
	answers *bufio.Reader
}

func (w *wire) post(path, header, body string) *wire {
	_, _ = fmt.Fprintf(w, "POST %s HTTP/1.1\r\nHost: sample\r\n%s\r\n\r\n%s", path, header, body)
	return w
}

func (w *wire) answer() string {
	response, err := http.ReadResponse(w.answers, nil)
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func (w *wire) want(t *testing.T, words string) {
	t.Helper()
	if answer := w.answer(); !strings.Contains(answer, words) {
		t.Fatalf("got %q, want %q", answer, words)
	}
}

func untilAnswered(t *testing.T, words string, ask func() *wire) {
	t.Helper()
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		w := ask()
		answer := w.answer()
		if _ = w.Close(); strings.Contains(answer, words) {
			return
		}
		if time.Since(began) > time.Minute {
			t.Fatalf("got %q, want %q", answer, words)
		}
	}
}

func (w *wire) postBytes(path string, count int) *wire {
	return w.post(path, fmt.Sprint("Content-Length: ", count), strings.Repeat("a", count))
}

func TestOnlyAnUploadMayBeLarge(t *testing.T) {
	t.Parallel()
	dial := guarded(t, func(app *fiber.App) { app.Use(readBodies(app, 0)) })
	kept := dial()
	kept.postBytes("/bowling", formLimit).want(t, "sent 524288")
	kept.postBytes("/bowling/import", 14<<20).want(t, "sent 14680064")
	kept.postBytes("/verify", 1<<20).want(t, "sent 1048576")
	kept.post("/bowling", "Transfer-Encoding: chunked", "3\r\nabc\r\n0\r\n\r\n").want(t, "sent 3")

	dial().postBytes("/bowling", formLimit+1).want(t, "a form of 512 KB")
	dial().post("/bowling/import", "Content-Length: 1000000000", strings.Repeat("a", smallBody)).want(t, "a file of 10 MB")
	chunk := fmt.Sprintf("%x\r\n%s\r\n", formLimit, strings.Repeat("a", formLimit))
	dial().post("/bowling", "Transfer-Encoding: chunked", chunk+chunk+"0\r\n\r\n").want(t, "a form of 512 KB")
	dial().post("/bowling", "Content-Encoding: gzip\r\nContent-Length: 1", "a").want(t, "without compression")
}

func TestHalfAFormIsNotActedOn(t *testing.T) {
	t.Parallel()
	cut := guarded(t, func(app *fiber.App) { app.Use(readBodies(app, 0)) })()
	_ = cut.post("/bowling", "Content-Length: 20000", strings.Repeat("a", 10000)).CloseWrite()
	cut.want(t, "Bad Request")
}

func TestAStalledUploadHoldsOnlyItsAllowance(t *testing.T) {
	t.Parallel()
	dial := guarded(t, func(app *fiber.App) { app.Use(readBodies(app, 100_000)) })
	var stalled *wire
	untilAnswered(t, "Too much is being uploaded", func() *wire {
		// The probe may come first, and have the stalled one refused.
		if stalled != nil {
			_ = stalled.Close()
		}
		stalled = dial().post("/verify", "Content-Length: 90000", strings.Repeat("a", smallBody))
		time.Sleep(50 * time.Millisecond)
		return dial().postBytes("/verify", 20_000)
	})
	dial().postBytes("/bowling", 100).want(t, "sent 100")
	_ = stalled.Close()
	untilAnswered(t, "sent 20000", func() *wire { return dial().postBytes("/verify", 20_000) })
}

func TestOneAddressCannotTakeEveryConnection(t *testing.T) {
	t.Parallel()
	dial := guarded(t, func(app *fiber.App) { limitConnections(app.Server(), 2, nil) })
	silent, _ := dial(), dial()
	dial().want(t, "too many connections")
	_ = silent.Close()
	untilAnswered(t, "sent 1", func() *wire { return dial().postBytes("/", 1) })
}

func TestTheClientIsTheLastAddressThatNoTrustedProxyHas(t *testing.T) {
	t.Parallel()
	trusted := proxies{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("198.51.100.0/24")}
	kept := guarded(t, func(app *fiber.App) { app.Use(trusted.findClient) })()
	for header, client := range map[string]string{
		"X-Forwarded-For: 192.0.2.1":                                "192.0.2.1",
		"X-Forwarded-For: 192.0.2.66, 192.0.2.2, 198.51.100.7":      "192.0.2.2",
		"X-Forwarded-For: 192.0.2.66\r\nX-Forwarded-For: 192.0.2.3": "192.0.2.3",
		"X-Forwarded-For: 192.0.2.66, nonsense":                     "127.0.0.1",
		"Accept: */*":                                               "127.0.0.1",
	} {
		kept.post("/", header, "").want(t, client+" sent")
	}
	guarded(t, func(app *fiber.App) { app.Use(trusted[1:].findClient) })().post("/", "X-Forwarded-For: 192.0.2.1", "").want(t, "127.0.0.1 sent")
}
