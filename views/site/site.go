// Package site is what every drawing knows of the site that it is for. It
// travels in the context that a component is rendered with.
package site

import (
	"context"
	"strings"
)

// Settings are the same for every page of a site. The zero Settings draw it at the root of its host.
type Settings struct {
	// Prefix is the path that the site is served under, such as "/scores", or empty.
	Prefix string
	// Club gives the club's own name, which may be empty.
	Club func() string

	divide Divider
}

type settingsKey struct{}

// With returns a context for rendering with these settings.
func With(ctx context.Context, settings Settings) context.Context {
	return context.WithValue(ctx, settingsKey{}, &settings)
}

func of(ctx context.Context) Settings {
	if settings, set := ctx.Value(settingsKey{}).(*Settings); set {
		return *settings
	}
	return Settings{}
}

// Club is what the club calls itself, or empty.
func Club(ctx context.Context) string {
	if name := of(ctx).Club; name != nil {
		return name()
	}
	return ""
}

// URL is how a page spells an address of the site.
func URL(ctx context.Context, address string) string { return of(ctx).Prefix + address }

// Address undoes URL, for a path that a browser sends back.
func Address(ctx context.Context, path string) string {
	return strings.TrimPrefix(path, of(ctx).Prefix)
}
