package bowling

import (
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"
)

// A memo keeps the HTML of a part that is drawn again and again. A ball changes
// one or two lines of a sheet, and a few frames in those. The rest is copied.
//
// The part sees nothing but its key, so what is kept can't go out of date.
type memo[K comparable] struct {
	part func(K) templ.Component
	// size is how many are kept before it starts afresh.
	size int

	mu    sync.RWMutex
	drawn map[K]templ.Component
}

func (m *memo[K]) of(key K) templ.Component {
	m.mu.RLock()
	known := m.drawn[key]
	m.mu.RUnlock()
	if known != nil {
		return known
	}
	return m.learn(key)
}

func (m *memo[K]) learn(key K) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		html, err := templ.ToGoHTML(ctx, m.part(key))
		if err != nil {
			return err
		}
		drawn := templ.Raw(html)
		m.mu.Lock()
		if m.drawn == nil || len(m.drawn) >= m.size {
			m.drawn = map[K]templ.Component{}
		}
		m.drawn[key] = drawn
		m.mu.Unlock()
		return drawn.Render(ctx, w)
	})
}
