package web

import (
	"bytes"
	"context"
	"sync"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/views/site"
)

var rendering = site.With(context.Background(), site.Settings{Parts: &site.Cache[string]{}})

var canvases = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// draw renders a component, and lends the HTML to use, which must not keep it.
func draw(component templ.Component, use func(html []byte)) error {
	canvas := canvases.Get().(*bytes.Buffer)
	defer canvases.Put(canvas)
	canvas.Reset()
	err := component.Render(rendering, canvas)
	if err == nil {
		use(canvas.Bytes())
	}
	return err
}

// drawn renders a component at once. What is drawn from a game's state must be,
// before the game is let go and changes.
func drawn(component templ.Component) (text string, err error) {
	err = draw(component, func(html []byte) { text = string(html) })
	return text, err
}
