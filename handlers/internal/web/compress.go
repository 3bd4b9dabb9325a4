package web

import (
	"bytes"
	"sync"

	"github.com/gofiber/fiber/v2"
	"github.com/klauspost/compress/gzip"
)

// smallestCompressed is about where gzip starts to save more than it adds.
const smallestCompressed = 200

var zippers = sync.Pool{New: func() any {
	zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // The level is valid.
	return zipper
}}

// Gzipped is a body, compressed.
func Gzipped(body []byte) []byte {
	zipper, packed := zippers.Get().(*gzip.Writer), bytes.NewBuffer(make([]byte, 0, len(body)/3))
	defer zippers.Put(zipper)
	zipper.Reset(packed)
	// Writing to memory can't fail.
	_, _ = zipper.Write(body)
	_ = zipper.Close()
	return packed.Bytes()
}

// TakesGzip is all that is asked, because on a club's plain HTTP a browser offers nothing better.
func TakesGzip(c *fiber.Ctx) bool { return c.Request().Header.HasAcceptEncoding("gzip") }

// send answers with a body, compressed if the client takes that.
func send(c *fiber.Ctx, body []byte) {
	if !TakesGzip(c) || len(body) < smallestCompressed {
		c.Response().Header.Del(fiber.HeaderContentEncoding)
		c.Response().SetBody(body)
		return
	}
	c.Set(fiber.HeaderContentEncoding, "gzip")
	c.Response().SetBodyRaw(Gzipped(body))
}
