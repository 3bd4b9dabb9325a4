package web

import (
	"bufio"
	"errors"
	"io"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/klauspost/compress/gzip"

	"github.com/scorehall/scorehall/handlers/internal/limits"
	"github.com/scorehall/scorehall/views"
)

const (
	// WriteTimeout is how long a reader may take nothing before it is dropped.
	WriteTimeout = 20 * time.Second
	// downloadPiece is how much of a download is made in one turn.
	downloadPiece = 32 << 10
)

// Download answers with a file to save, which is sent as it is written.
func (s *Site) Download(c *fiber.Ctx, name, contentType string, write func(io.Writer) error) error {
	err := s.sendHeavy(c, write)
	if err == nil {
		LabelFile(c, name, contentType)
	}
	return err
}

// The types of spreadsheets.
const (
	CSV  = "text/csv; charset=utf-8"
	XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// DownloadWhole is Download for a file that is made in one piece.
func (s *Site) DownloadWhole(c *fiber.Ctx, name, contentType string, content func() ([]byte, error)) error {
	return s.Download(c, name, contentType, func(w io.Writer) error {
		file, err := content()
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
}

// LabelFile sets the headers of a file to save. Its name must not come from a user.
func LabelFile(c *fiber.Ctx, name, contentType string) {
	c.Set(fiber.HeaderContentType, contentType)
	c.Set(fiber.HeaderContentDisposition, `attachment; filename="`+name+`"`)
	c.Set(fiber.HeaderCacheControl, "no-store")
	c.Vary(fiber.HeaderAcceptEncoding)
}

// LongPage is Page for one that is too long to hold.
func (s *Site) LongPage(c *fiber.Ctx, page views.Page) error {
	ctx, document := c.UserContext(), s.stillDocument(c, page)
	LabelHTML(c)
	return s.sendHeavy(c, func(w io.Writer) error { return document.Render(ctx, w) })
}

// sendHeavy sends what write makes, in turns with other heavy work. A failure before
// the first piece is answered like any other. After it, the connection is
// broken off, so that the reader can't take a part for the whole.
func (s *Site) sendHeavy(c *fiber.Ctx, write func(io.Writer) error) error {
	client, zipped := limits.Client(c), TakesGzip(c)
	reader, writer := io.Pipe()
	// This outlives the handler. It must not touch c, and no middleware is left to catch a panic.
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				s.Log.Error("a download failed", "cause", cause)
				_ = writer.CloseWithError(io.ErrUnexpectedEOF)
			}
		}()
		_ = writer.CloseWithError(s.Heavy.Write(client, writer, func(w io.Writer) error { return inPieces(w, zipped, write) }))
	}()
	body := bufio.NewReader(reader)
	if _, err := body.Peek(1); err != nil {
		return err
	}
	if zipped {
		c.Set(fiber.HeaderContentEncoding, "gzip")
	}
	return SendSlowly(c, body, reader)
}

func inPieces(w io.Writer, zipped bool, write func(io.Writer) error) error {
	pieces := bufio.NewWriterSize(w, downloadPiece)
	if !zipped {
		if err := write(pieces); err != nil {
			return err
		}
		return pieces.Flush()
	}
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(pieces)
	if err := write(zipper); err != nil {
		return err
	}
	return errors.Join(zipper.Close(), pieces.Flush())
}

// SendSlowly sends a body for as long as it takes, while it keeps moving, and then closes it.
func SendSlowly(c *fiber.Ctx, body io.Reader, closer io.Closer) error {
	return c.SendStream(moving{body, closer, c.Context().Conn()})
}

type moving struct {
	io.Reader
	io.Closer
	conn net.Conn
}

func (m moving) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	_ = m.conn.SetWriteDeadline(time.Now().Add(WriteTimeout)) // The next write would fail too.
	return n, err
}
