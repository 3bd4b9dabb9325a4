// Package livepage serves pages that follow the log. A page says what it
// depends on, and is drawn again, once for each audience, when any of that changes.
package livepage

import (
	"cmp"
	"context"
	"io"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/internal/limits"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
	"github.com/scorehall/scorehall/views/site"
)

// A Server answers with live pages and their streams.
type Server struct {
	Site *web.Site
	// Streams bounds the open streams.
	Streams limits.Allowance

	cache  cache
	recent recent
	// drawn is the latest time of a drawing, in Unix milliseconds.
	drawn atomic.Int64
}

// A Page outlives its request, so it must keep nothing of that.
type Page struct {
	// Path and Query are its address. Its stream's has /live after the path.
	Path  string
	Query url.Values
	// Sources are what it is drawn from, besides the club, whose names and rights any page may show.
	Sources func() []projections.Source
	// Place finds a viewer's audience, or refuses them. A stream asks again after
	// every change, since a right can be given or withdrawn while it is open.
	Place func(from events.Caller) (Audience, error)
	// Notice is the refusal of a post that it answers.
	Notice string
}

// On is the Sources of a page that always depends on the same ones.
func On(sources ...projections.Source) func() []projections.Source {
	return func() []projections.Source { return sources }
}

// An Audience is those who see the same thing.
type Audience struct {
	// Key stands for all that Draw knows, apart from the sources and the time.
	Key  site.Key
	Draw func(now time.Time) (Drawing, error)
}

// A Drawing is the part of a page that is live.
type Drawing struct {
	views.View
	// Version orders the drawings of a page that also takes moves. Any other may leave it out.
	Version views.Version
	// Around puts it in its page.
	Around func(live templ.Component) views.Page
}

// Whole is the Drawing of a page whose whole body is live.
func Whole(page views.Page, pace time.Duration) Drawing {
	return Drawing{View: views.View{Body: page.Body, Pace: pace}, Around: func(live templ.Component) views.Page {
		page.Body = live
		return page
	}}
}

// Mount adds the routes of a page and its stream.
func (s *Server) Mount(routes fiber.Router, path string, open func(*fiber.Ctx) (Page, error)) {
	with := func(answer func(*fiber.Ctx, Page) error) fiber.Handler {
		return func(c *fiber.Ctx) error {
			page, err := open(c)
			if err != nil {
				return err
			}
			return answer(c, page)
		}
	}
	routes.Get(path, with(s.Show))
	routes.Get(address.Live(path), with(s.stream))
}

// sources lists them in a slice that may be an earlier result.
func (s *Server) sources(p Page, room []projections.Source) []projections.Source {
	return append(append(room[:0], s.Site.Hall.Club), p.Sources()...)
}

// audience has a key that stands for the page too.
func (p Page) audience(from events.Caller) (Audience, error) {
	audience, err := p.Place(from)
	audience.Key = site.KeyOf(p.Path, audience.Key)
	return audience, err
}

// place finds a browser's audience, and a key that stands for that and the sources' versions.
// Those are read first, so a drawing is never older than its key says.
func (s *Server) place(p Page, sources []projections.Source, browser events.Browser) (_ Audience, key site.Key, _ error) {
	for _, source := range sources {
		key = site.KeyOf("version", [2]int{int(key), source.Version()})
	}
	audience, err := p.audience(s.Site.Commands.Identify(browser))
	return audience, site.KeyOf("audience", [2]site.Key{key, audience.Key}), err
}

// A view renders a Drawing: all of it, or what a page lacks of it. It then has its outline.
type view struct {
	Drawing
	recent   *recent
	audience site.Key
	page     shown
	outline  *outline
}

func (v *view) Render(ctx context.Context, w io.Writer) (err error) {
	if v.outline, err = redraw(ctx, w, v.Drawing, v.page); err == nil {
		v.recent.note(v.audience, v.Version.N, v.outline)
	}
	return err
}

func (s *Server) draw(audience Audience, page shown) (*view, error) {
	now := s.Site.Commands.Now()
	d, err := audience.Draw(now)
	d.Version.Drawn = cmp.Or(d.Version.Drawn, s.neverBack(now))
	return &view{Drawing: d, recent: &s.recent, audience: audience.Key, page: page}, err
}

// since is the record that a request's page says it is showing. Anything else counts as 0, and gets the whole view.
func since(c *fiber.Ctx) (n int, asked bool) {
	text := c.FormValue("since")
	n, _ = strconv.Atoi(text)
	return n, text != ""
}

// neverBack dates a drawing. A page drops one that is older than what it shows, so these stand still while the clock is behind.
func (s *Server) neverBack(now time.Time) time.Time {
	for {
		before := s.drawn.Load()
		if latest := max(before, now.UnixMilli()); s.drawn.CompareAndSwap(before, latest) {
			return time.UnixMilli(latest)
		}
	}
}

// View answers a move with the live part alone, or with what has changed in it if the move says since when.
func (s *Server) View(c *fiber.Ctx, p Page) (templ.Component, error) {
	audience, err := p.audience(s.Site.Caller(c))
	if err != nil {
		return nil, err
	}
	n, _ := since(c)
	return s.draw(audience, s.recent.at(audience.Key, n))
}

// Show answers with the whole page. One that answers a post may hold what was typed, so it is not shared.
func (s *Server) Show(c *fiber.Ctx, p Page) error {
	from := s.Site.Caller(c)
	audience, key, err := s.place(p, s.sources(p, nil), from.Browser)
	if err != nil {
		return err
	}
	render := func() (*rendered, error) {
		v, err := s.draw(audience, nil)
		if err != nil {
			return nil, err
		}
		page := v.Around(views.Live(address.WithQuery(address.Live(p.Path), p.Query), v))
		page.Notice = p.Notice
		return renderPage(c.UserContext(), s.Site.Document(c, page), v.View)
	}
	var page *rendered
	if c.Method() == fiber.MethodPost {
		page, err = render()
	} else {
		// An organiser's header has one more link, whatever their audience.
		page, err = s.shared(site.KeyOf(p.Query.Encode()+" "+strconv.FormatBool(from.Organiser)+web.SettingsText(c), key), render)
	}
	if err != nil {
		return err
	}
	s.Site.RenewCookie(c)
	web.LabelHTML(c)
	if !web.TakesGzip(c) {
		return c.Send(page.plain)
	}
	c.Set(fiber.HeaderContentEncoding, "gzip")
	return c.Send(page.packed())
}
