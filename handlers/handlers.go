// Package handlers is the site: its routes, and the checks in front of them.
package handlers

import (
	"context"
	"log/slog"
	"net/netip"
	"net/url"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/bowling"
	"github.com/scorehall/scorehall/handlers/internal/memory"
	"github.com/scorehall/scorehall/handlers/internal/organisers"
	"github.com/scorehall/scorehall/handlers/internal/players"
	"github.com/scorehall/scorehall/handlers/internal/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/static"
)

// Config is what the site runs with.
type Config struct {
	Desk *commands.Desk
	Log  *slog.Logger
	// BaseURL is the site's address in links and QR codes, with no path.
	BaseURL *url.URL
	// LoopbackOnly says that no other device can reach BaseURL.
	LoopbackOnly bool
	// RateLimit is how many posts a minute one address may send. 0 turns off every per-client limit.
	RateLimit int
	// TrustedProxies are the addresses whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	Backups        Backups
	// Sample labels every page as that of a throw-away club.
	Sample bool
}

// games lists the site's games in the order of the menu.
func games(site *web.Site) []web.Game {
	return []web.Game{
		bowling.New(site),
		memory.New(site),
		rpsls.New(site),
	}
}

// New returns the site. Its streams end when ctx does.
func New(ctx context.Context, config Config) (*fiber.App, error) {
	site := &web.Site{
		Desk: config.Desk, Hall: config.Desk.Hall, Log: config.Log,
		Base: config.BaseURL, Local: config.LoopbackOnly, Sample: config.Sample, Closing: ctx.Done(),
	}
	app := fiber.New(fiber.Config{
		// Without this, a string kept from a request changes with the next one.
		Immutable:             true,
		ErrorHandler:          site.Trouble,
		DisableStartupMessage: true,
		// Fiber is to believe no forwarded header. The guard finds the client itself.
		EnableTrustedProxyCheck: true,
		ReadBufferSize:          16 << 10,
		WriteBufferSize:         16 << 10,
		ReadTimeout:             30 * time.Second,
		WriteTimeout:            30 * time.Second,
		IdleTimeout:             2 * time.Minute,
	})
	app.Server().KeepHijackedConns = true
	if err := guard(app, site, config); err != nil {
		return nil, err
	}
	app.Get(static.Prefix+"*", serveStatic)
	app.Get("/manifest.webmanifest", serveManifest)
	app.Get("/robots.txt", serveRobots)
	app.Get("/healthz", alive)
	app.Get("/readyz", ready(config.Desk))

	office := organisers.Office{Site: site, Backups: config.Backups.summary}
	office.Mount(app)
	config.Backups.mount(app, site)
	players.Mount(app, site)
	mountVerify(app, site)
	lobby{site: site, games: games(site), doors: []web.Door{office}}.mount(app)
	return app, nil
}
