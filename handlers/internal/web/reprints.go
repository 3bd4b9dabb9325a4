package web

import (
	"bytes"
	"errors"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// reprintLife is so short that a clock in a page is still right.
const reprintLife = 100 * time.Millisecond

// reprints lets a crowd that asks for the same page share one drawing of it.
// Any new record puts an end to them all, so none is ever out of date.
type reprints[A comparable] struct {
	mu     sync.Mutex
	folded store.Seq
	ends   time.Time
	pages  map[edition[A]]*reprint
}

// An edition is all that a game's page depends on, besides the log and the time.
type edition[A comparable] struct {
	subject         events.Subject
	audience        A
	query, settings string
}

type reprint struct {
	once          sync.Once
	plain, packed []byte
	err           error
}

// find returns the edition's reprint, which may be yet to be drawn.
func (rs *reprints[A]) find(of edition[A], folded store.Seq) *reprint {
	now := time.Now()
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if folded != rs.folded || now.After(rs.ends) {
		rs.folded, rs.ends, rs.pages = folded, now.Add(reprintLife), map[edition[A]]*reprint{}
	}
	page := rs.pages[of]
	if page == nil {
		page = &reprint{}
		rs.pages[of] = page
	}
	return page
}

// send answers with the page, which the first to ask draws.
func (r *reprint) send(c *fiber.Ctx, page templ.Component) error {
	r.once.Do(func() {
		r.err = errors.New("the drawing of this page panicked")
		r.err = draw(page, func(html []byte) { r.plain, r.packed = bytes.Clone(html), gzipped(html) })
	})
	if r.err != nil {
		return r.err
	}
	labelHTML(c)
	if !takesGzip(c) {
		return c.Send(r.plain)
	}
	c.Set(fiber.HeaderContentEncoding, "gzip")
	return c.Send(r.packed)
}
