// Package handlers is the site: its routes, and the checks in front of them.
package handlers

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/handlers/internal/bowling"
	"github.com/scorehall/scorehall/handlers/internal/games"
	"github.com/scorehall/scorehall/handlers/internal/leagues"
	"github.com/scorehall/scorehall/handlers/internal/limits"
	"github.com/scorehall/scorehall/handlers/internal/livepage"
	"github.com/scorehall/scorehall/handlers/internal/memory"
	"github.com/scorehall/scorehall/handlers/internal/organisers"
	"github.com/scorehall/scorehall/handlers/internal/players"
	"github.com/scorehall/scorehall/handlers/internal/rpsls"
	"github.com/scorehall/scorehall/handlers/internal/tournaments"
	"github.com/scorehall/scorehall/handlers/internal/web"
	"github.com/scorehall/scorehall/static"
)

// Config is what the site runs with.
type Config struct {
	Service *commands.Service
	// Deprecated: Use Service.
	Desk *commands.Service
	Log  *slog.Logger
	// BaseURL is the site's address in links and QR codes. If it has a path, the site is served under that.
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

// listGames lists the site's games in the order of the menu.
func listGames(site *web.Site, pages *livepage.Server) []games.Game {
	return []games.Game{
		bowling.New(site, pages),
		memory.New(site, pages),
		rpsls.New(site, pages),
	}
}

const largestKeptBody = 128 << 10

// New returns the site. Its streams end when ctx does.
func New(ctx context.Context, config Config) (*fiber.App, error) {
	config.Service = cmp.Or(config.Service, config.Desk)
	site := &web.Site{
		Commands: config.Service, Hall: config.Service.Hall, Log: config.Log,
		Base: &url.URL{Scheme: config.BaseURL.Scheme, Host: config.BaseURL.Host}, Local: config.LoopbackOnly, Sample: config.Sample, Closing: ctx.Done(),
		Heavy: limits.NewHeavy(config.perClient(downloadsEach), downloadsAll), Rendering: web.NewRendering(strings.TrimRight(config.BaseURL.Path, "/"), config.Service.Hall.Club),
	}
	space := roomIn(limits.OpenFiles())
	if space.streams < fewStreams {
		config.Log.Warn("the limit on open files is low, so only this many pages can be live at once. Raise it with ulimit -n or LimitNOFILE", "pages", space.streams)
	}
	pages := &livepage.Server{Site: site, Streams: limits.Allowance{Each: config.perClient(streamsEach), All: space.streams}}
	app := fiber.New(fiber.Config{
		// Without this, a string kept from a request changes with the next one.
		Immutable:             true,
		ErrorHandler:          site.Trouble,
		DisableStartupMessage: true,
		// Fiber is to believe no forwarded header. The guard finds the client itself.
		EnableTrustedProxyCheck: true,
		Concurrency:             space.connections,
		ReadBufferSize:          16 << 10,
		WriteBufferSize:         16 << 10,
		ReadTimeout:             30 * time.Second,
		WriteTimeout:            30 * time.Second,
		IdleTimeout:             2 * time.Minute,
	})
	app.Server().KeepHijackedConns = true
	// Otherwise each connection's buffer stays as large as the largest page or upload that it ever held.
	fasthttp.SetBodySizePoolLimit(largestKeptBody, largestKeptBody)
	if err := guard(app, site, config); err != nil {
		return nil, err
	}
	app.Get(static.Prefix+"*", serveStatic)
	app.Get("/manifest.webmanifest", serveManifest)
	app.Get("/robots.txt", serveRobots)
	app.Get("/healthz", alive)
	app.Get("/readyz", ready(config.Service))

	accounts := organisers.Handler{Site: site, Backups: config.Backups.summary}
	accounts.Mount(app)
	config.Backups.mount(app, site)
	players.Mount(app, site, pages)
	mountVerify(app, site)
	seasons := leagues.Mount(app, site, pages)
	playable := listGames(site, pages)
	brackets := tournaments.Mount(app, site, pages, playable)
	home := handler{site: site, pages: pages, games: playable, leagues: seasons, tournaments: brackets, acceptors: []games.LinkAcceptor{accounts, seasons, brackets}}
	home.mount(app)
	return app, home.openGames()
}
