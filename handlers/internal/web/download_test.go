package web

import (
	"crypto/rand"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/limits"
)

// serveDownloads has a download at each path, of which only two may be under way.
func serveDownloads(t *testing.T, downloads map[string]func(io.Writer) error) (get func(path string) http.Response) {
	t.Helper()
	site := &Site{Log: slog.New(slog.DiscardHandler), Heavy: limits.NewHeavy(0, 2)}
	app := fiber.New(fiber.Config{ErrorHandler: site.Trouble, DisableStartupMessage: true})
	for path, write := range downloads {
		app.Get(path, func(c *fiber.Ctx) error { return site.Download(c, "sample.txt", "text/plain", write) })
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = app.Listener(listener) }()
	t.Cleanup(func() { _ = listener.Close() })
	return func(path string) http.Response {
		t.Helper()
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+listener.Addr().String()+path, nil)
		answer, err := (&http.Transport{DisableCompression: path == "/endless"}).RoundTrip(request)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = answer.Body.Close() })
		return *answer
	}
}

func text(words string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, words)
		return errors.Join(err, failure)
	}
}

func wantDownload(t *testing.T, get func(string) http.Response, path string, status int, words string, failure error) http.Header {
	t.Helper()
	answer := get(path)
	body, err := io.ReadAll(answer.Body)
	if answer.StatusCode != status || !strings.Contains(string(body), words) || !errors.Is(err, failure) {
		t.Fatalf("%s gave %s and %v, after: %.300s", path, answer.Status, err, body)
	}
	return answer.Header
}

func TestADownloadThatFailsIsNeverTakenForWhole(t *testing.T) {
	t.Parallel()
	var long strings.Builder
	for range 20_000 {
		long.WriteString(rand.Text())
	}
	failure := errors.New("the log can't be read")
	get := serveDownloads(t, map[string]func(io.Writer) error{
		"/early": text("a line", failure), "/late": text(long.String(), failure), "/whole": text(long.String(), nil),
		"/panic": func(io.Writer) error { panic(failure) },
	})
	wantDownload(t, get, "/early", http.StatusInternalServerError, "could not answer", nil)
	wantDownload(t, get, "/panic", http.StatusInternalServerError, "could not answer", nil)
	wantDownload(t, get, "/late", http.StatusOK, "", io.ErrUnexpectedEOF)
	wantDownload(t, get, "/whole", http.StatusOK, long.String(), nil)
}

func TestReadersWhoTakeNothingHoldUpNoOtherUntilTheLimitAndAreDropped(t *testing.T) {
	t.Parallel()
	dropped := make(chan error, 2)
	get := serveDownloads(t, map[string]func(io.Writer) error{"/short": text("a line", nil), "/endless": func(w io.Writer) (err error) {
		for piece := make([]byte, 1<<16); err == nil; {
			_, err = w.Write(piece)
		}
		dropped <- err
		return err
	}})
	get("/endless")
	wantDownload(t, get, "/short", http.StatusOK, "a line", nil)
	get("/endless")
	if wantDownload(t, get, "/short", http.StatusTooManyRequests, "busy", nil).Get("Retry-After") == "" {
		t.Error("the refusal has no Retry-After")
	}
	if testing.Short() {
		return
	}
	<-dropped
	wantDownload(t, get, "/short", http.StatusOK, "a line", nil)
}
