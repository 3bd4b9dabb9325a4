// Package sitetest is what tests of the whole site share: a visitor who uses it
// over HTTP, and a site that runs in the test's own process on the embedded store.
package sitetest

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers"
	"github.com/scorehall/scorehall/handlers/commands"
)

// A Site serves a data folder of its own on loopback, until the test ends.
type Site struct {
	T               *testing.T
	Addr, URL, Data string
	Service         *commands.Service
	App             *fiber.App
	// Logged counts the errors in the site's log. Each has failed the test.
	Logged atomic.Int64
	// Rebuilt says that the latest start read the whole log, for want of a snapshot.
	Rebuilt bool

	// ahead is how many nanoseconds the site's clock is fast.
	ahead   atomic.Int64
	options []Option
	stop    func()
}

// An Option stands for a flag of the serve command.
type Option func(*handlers.Config)

// RateLimit is --rate-limit.
func RateLimit(posts int) Option { return func(c *handlers.Config) { c.RateLimit = posts } }

// BaseURL is --base-url.
func BaseURL(scheme, host string) Option {
	return func(c *handlers.Config) { c.BaseURL, c.LoopbackOnly = &url.URL{Scheme: scheme, Host: host}, false }
}

// Start starts a site with no data, and with the serve command's defaults.
func Start(t *testing.T, options ...Option) *Site {
	t.Helper()
	s := &Site{T: t, Addr: "127.0.0.1:0", Data: t.TempDir(), options: options}
	s.Start()
	return s
}

// Start serves the data folder, on the address that it had before if it was stopped.
func (s *Site) Start() {
	t := s.T
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", s.Addr)
	Must(t, err)
	s.Addr, s.URL = listener.Addr().String(), "http://"+listener.Addr().String()
	ctx, cancel := context.WithCancel(t.Context())
	log := slog.New(slog.NewTextHandler(siteLog{s}, nil))
	service, err := commands.Open(ctx, store.Config{Dir: s.Data, Log: log})
	Must(t, err)
	service.Clock, s.Rebuilt = func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }, false
	stopSnapshots := service.Hall.KeepSnapshots()
	keeper := backup.NewKeeper(t.Context(), service, t.TempDir(), log)
	config := handlers.Config{
		Service: service, Log: log, BaseURL: &url.URL{Scheme: "http", Host: s.Addr}, LoopbackOnly: true, RateLimit: 6000,
		Backups: handlers.Backups{Status: keeper.Status, BackUp: keeper.BackUp, Download: keeper.Download},
	}
	for _, option := range s.options {
		option(&config)
	}
	app, err := handlers.New(ctx, config)
	Must(t, err)
	stopKeeper := keeper.Start(ctx)
	go func() { _ = app.Listener(listener) }()
	s.Service, s.App, s.stop = service, app, sync.OnceFunc(func() {
		cancel()
		_ = app.ShutdownWithTimeout(time.Second) // A connection that has sent nothing would be waited for.
		_ = listener.Close()                     // The app may not have taken it yet.
		stopKeeper()
		stopSnapshots()
		Must(t, service.Close())
	})
	t.Cleanup(s.stop)
}

// Stop ends the site as Ctrl-C would.
func (s *Site) Stop() { s.stop() }

// Restart starts again on what a kill would leave: the files as they are before anything is tidied up.
func (s *Site) Restart() {
	s.T.Helper()
	var left string
	// JetStream may rename a file while it is being copied.
	Eventually(s.T, func() error {
		left = s.T.TempDir()
		return os.CopyFS(left, os.DirFS(s.Data))
	})
	s.Stop()
	s.Data = left
	s.Start()
}

// Visitor is a new browser. Where it would wait for a game's clock, it sets the site's ahead.
func (s *Site) Visitor() *Visitor {
	v := NewVisitor(s.T, s.URL)
	v.wait = func(d time.Duration) { s.ahead.Add(int64(d)) }
	return v
}

// SetupLink is the path of a link that makes an organiser.
func (s *Site) SetupLink() string {
	s.T.Helper()
	link, err := s.Service.InviteOrganiser(s.T.Context(), events.Caller{Organiser: true})
	Must(s.T, err)
	return "/join/" + s.Service.Token(link)
}

// FirstOrganiser is a new browser that has spent a set-up link.
func (s *Site) FirstOrganiser() *Visitor {
	s.T.Helper()
	return s.Visitor().BecomeOrganiser(s.SetupLink())
}

// siteLog fails the test for any error that the site logs, such as a panic.
type siteLog struct{ site *Site }

func (l siteLog) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("the whole log was read")) {
		l.site.Rebuilt = true
	}
	if bytes.Contains(line, []byte(" level=ERROR ")) {
		l.site.Logged.Add(1)
		l.site.T.Errorf("the site logged: %.3000s", line)
	}
	return len(line), nil
}
