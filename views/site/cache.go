package site

import (
	"context"
	"errors"
	"hash/maphash"
	"io"
	"sync"
	"time"

	"github.com/a-h/templ"
)

// generation is how long a drawing is sure to be kept without being asked for.
const generation = 250 * time.Millisecond

var seed = maphash.MakeSeed()

// A Key stands for everything that a drawing is made from, so what is kept under it can't go out of date.
type Key uint64

// KeyOf makes a key. The name keeps apart different things that are drawn from equal values.
func KeyOf[T comparable](name string, from T) Key {
	return Key(maphash.String(seed, name) ^ maphash.Comparable(seed, from))
}

// A Cache shares a drawing among those who ask for it at about the same time.
// It lets go of what is no longer asked for, so it needs no limit of size.
type Cache[V any] struct {
	mu            sync.Mutex
	recent, older map[Key]*drawing[V]
	began         time.Time
}

type drawing[V any] struct {
	once  sync.Once
	value V
	err   error
}

var errPanicked = errors.New("the drawing panicked")

// Get returns the key's drawing. The first to ask for it draws it, and the others wait.
func (c *Cache[V]) Get(key Key, draw func() (V, error)) (V, error) {
	d := c.find(key)
	d.once.Do(func() {
		d.err = errPanicked
		d.value, d.err = draw()
	})
	return d.value, d.err
}

func (c *Cache[V]) find(key Key) *drawing[V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.began) > generation {
		c.recent, c.older, c.began = make(map[Key]*drawing[V], len(c.recent)), c.recent, time.Now()
	}
	d := c.recent[key]
	if d == nil {
		if d = c.older[key]; d == nil {
			d = &drawing[V]{}
		}
		c.recent[key] = d
	}
	return d
}

// Part draws a part of a view through the site's cache. The part sees nothing but
// its value. A ball changes a line or two of a sheet, and the rest is copied.
func Part[T comparable](name string, part func(T) templ.Component, value T) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		cache := of(ctx).Parts
		if cache == nil {
			return part(value).Render(ctx, w)
		}
		html, err := cache.Get(KeyOf(name, value), func() (string, error) {
			html, err := templ.ToGoHTML(ctx, part(value))
			return string(html), err
		})
		if err == nil {
			_, err = io.WriteString(w, html)
		}
		return err
	})
}
