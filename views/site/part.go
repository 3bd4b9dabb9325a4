package site

import (
	"context"
	"hash/maphash"
	"io"

	"github.com/a-h/templ"
)

var seed = maphash.MakeSeed()

// A Key stands for everything that a drawing is made from, so what is kept under it can't go out of date.
type Key uint64

// KeyOf makes a key. The name keeps apart different things that are drawn from equal values.
func KeyOf[T comparable](name string, from T) Key {
	return Key(maphash.String(seed, name) ^ maphash.Comparable(seed, from))
}

// A Divider is given the parts of a live view as they are reached, and draws them later or not at all.
// A part's key is 0 if only drawing it can tell whether it has changed.
type Divider func(w io.Writer, key Key, part templ.Component) error

// Dividing returns a context in which parts go to the divider. In any other they are drawn where they stand.
func Dividing(ctx context.Context, divide Divider) context.Context {
	settings := of(ctx)
	settings.divide = divide
	return With(ctx, settings)
}

// Part marks the one element inside it as something that a live page can be sent by itself, when only that
// has changed. Parts may hold parts. No script may take one out of the page.
func Part() templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		part := templ.GetChildren(ctx)
		return place(templ.ClearChildren(ctx), w, 0, part)
	})
}

// PartOf is a Part that sees nothing but its value, so it is not even drawn for a page that shows the same value.
func PartOf[T comparable](name string, part func(T) templ.Component, value T) templ.Component {
	return &partOf[T]{name, part, value}
}

// A partOf is placed in a view, and the same as a valued is drawn there.
type (
	partOf[T comparable] struct {
		name  string
		part  func(T) templ.Component
		value T
	}
	valued[T comparable] partOf[T]
)

func (p *partOf[T]) Render(ctx context.Context, w io.Writer) error {
	return place(ctx, w, KeyOf(p.name, p.value), (*valued[T])(p))
}

func (p *valued[T]) Render(ctx context.Context, w io.Writer) error {
	return p.part(p.value).Render(ctx, w)
}

func place(ctx context.Context, w io.Writer, key Key, part templ.Component) error {
	if divide := of(ctx).divide; divide != nil {
		return divide(w, key, part)
	}
	return part.Render(ctx, w)
}
