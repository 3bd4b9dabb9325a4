package livepage

import (
	"bytes"
	"context"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/flate"

	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/site"
)

// sharedFor is how long one drawing serves. It is so short that a clock in it is still right.
const sharedFor = 100 * time.Millisecond

// A rendered is a page, or a message of a stream, ready to send.
type rendered struct {
	plain  []byte
	packed func() []byte
	sum    checksum
	redraw time.Time
	pace   time.Duration
	// content is equal for messages that differ only in their version.
	content site.Key
	outline *outline
}

func (r *rendered) due(now time.Time) bool { return !r.redraw.IsZero() && !now.Before(r.redraw) }

// shared renders once for all who ask with the same key at about the same time.
func (s *Server) shared(key site.Key, render func() (*rendered, error)) (*rendered, error) {
	now := s.Site.Commands.Now()
	r, err := s.cache.get(site.KeyOf("at", [2]int64{int64(key), time.Now().UnixNano() / int64(sharedFor)}), render)
	if err == nil && r.due(now) {
		return s.cache.get(site.KeyOf("after", [2]int64{int64(key), r.redraw.UnixNano()}), render)
	}
	return r, err
}

func renderPage(ctx context.Context, document templ.Component, view views.View) (*rendered, error) {
	r := &rendered{redraw: view.Redraw}
	r.packed = sync.OnceValue(func() []byte { return web.Gzipped(r.plain) })
	return r, web.Draw(ctx, document, func(html []byte) { r.plain = bytes.Clone(html) })
}

// dataLines keeps a line break in the HTML from ending the stream's message.
var dataLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

// renderMessage adds the page's title, which may hold a name.
func renderMessage(ctx context.Context, v *view) (r *rendered, err error) {
	page := v.Around(templ.NopComponent)
	err = web.Draw(ctx, templ.Join(v, views.Retitle(page)), func(html []byte) {
		r = newMessage("data: " + dataLines.Replace(string(html)) + "\n\n")
		r.redraw, r.pace, r.outline = v.Redraw, v.Pace, v.outline
		r.content = site.KeyOf(page.Title, site.KeyOf(v.Say, v.outline.total))
	})
	return r, err
}

var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid.
	return deflater
}}

// newMessage packs a server-sent event so that it refers to nothing before it, and fits into every stream.
func newMessage(text string) *rendered {
	plain := []byte(text)
	return &rendered{plain: plain, sum: checksumOf(plain), packed: sync.OnceValue(func() []byte {
		deflater, packed := deflaters.Get().(*flate.Writer), new(bytes.Buffer)
		defer deflaters.Put(deflater)
		deflater.Reset(packed)
		// Writing to memory can't fail.
		_, _ = deflater.Write(plain)
		_ = deflater.Flush()
		return packed.Bytes()
	})}
}
