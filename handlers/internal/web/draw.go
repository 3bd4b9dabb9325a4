package web

import (
	"bytes"
	"context"
	"sync"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views/site"
)

var canvases = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// NewRendering returns the settings of a site that is served under a path, or under none.
func NewRendering(prefix string, club *projections.Club) site.Settings {
	return site.Settings{Prefix: prefix, Club: func() string { return club.Description().Name }}
}

// WithRendering puts the site's settings in the context that a request's views are rendered with.
func (s *Site) WithRendering(c *fiber.Ctx) error {
	c.SetUserContext(site.With(c.UserContext(), s.Rendering))
	return c.Next()
}

// Draw renders a component, and lends the HTML to use, which must not keep it.
func Draw(ctx context.Context, component templ.Component, use func(html []byte)) error {
	canvas := canvases.Get().(*bytes.Buffer)
	defer canvases.Put(canvas)
	canvas.Reset()
	err := component.Render(ctx, canvas)
	if err == nil {
		use(canvas.Bytes())
	}
	return err
}
