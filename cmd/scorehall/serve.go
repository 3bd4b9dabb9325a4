package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers"
	"github.com/scorehall/scorehall/handlers/commands"
)

const shutdownTimeout = 5 * time.Second

type serveCommand struct {
	addressFlags
	RateLimit    uint     `default:"6000" help:"The most posts a minute from one address. 0 turns off every per-client limit."`
	TrustedProxy []string `placeholder:"ADDRESS" help:"The address or range of a reverse proxy whose X-Forwarded-For is believed. It may be repeated."`
	MetricsAddr  string   `placeholder:"ADDRESS" help:"Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9090."`
	StartAfresh  bool     `help:"Make a new, empty club even though there are backups of an earlier one."`
	backupFlags
	zoneFlags
	logFlags
	dataFlags
}

func (serveCommand) Help() string {
	return "Add --lan to let phones in.\n\n" + example("scorehall serve --data club-scores")
}

func (cmd serveCommand) Run(ctx context.Context) (err error) {
	if err := cmd.setZone(); err != nil {
		return err
	}
	defer paceGarbage()()
	log := cmd.logger()
	proxies, err := parseProxies(cmd.TrustedProxy)
	if err != nil {
		return err
	}
	// The ports come first, so that a start which can't succeed makes no data folder.
	listener, at, err := cmd.listen(ctx)
	if err != nil {
		return errors.Join(err, store.CheckFree(cmd.Data))
	}
	defer func() { _ = listener.Close() }()
	scrapes, err := listenForMetrics(ctx, cmd.MetricsAddr)
	if err != nil {
		return err
	}
	config := cmd.config(log)
	config.Wait, config.BeforeNew = true, cmd.refuseBeside(cmd.backupDir(cmd.Data))
	if cmd.StartAfresh {
		config.BeforeNew = nil
	}
	service, err := commands.Open(ctx, config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	defer service.Hall.KeepSnapshots()()
	if err := service.Store.Admit(ctx); err != nil {
		log.Warn("commands such as backup will work only while the site is stopped", "cause", err)
	}
	keeper := backup.NewKeeper(ctx, service, cmd.backupDir(cmd.Data), log)
	defer keeper.Start(ctx)()
	if scrapes != nil {
		defer func() { _ = scrapes.Close() }()
		go serveMetrics(ctx, scrapes, service, keeper)
		fmt.Printf("Metrics are at http://%s/metrics\n", scrapes.Addr())
	}

	app, err := handlers.New(ctx, handlers.Config{
		Service: service, Log: log, BaseURL: at.shared, LoopbackOnly: at.loopbackOnly,
		RateLimit: int(cmd.RateLimit), TrustedProxies: proxies,
		Backups: handlers.Backups{Status: keeper.Status, BackUp: keeper.BackUp, Download: keeper.Download},
	})
	if err != nil {
		return err
	}
	setup, err := setupLink(ctx, service, at.shared)
	if err != nil {
		log.Warn("no set-up link could be made", "cause", err)
	}
	cmd.announceData(service)
	if setup != "" {
		fmt.Println("To run competitions, become the first organiser:", setup)
	}
	cmd.announceZone()
	cmd.announce(at)
	return serveUntil(ctx, app, listener, service, log)
}

// serveUntil serves until ctx ends, and then lets the requests under way finish.
func serveUntil(ctx context.Context, app *fiber.App, listener net.Listener, service *commands.Service, log *slog.Logger) error {
	served := make(chan error, 1)
	go func() { served <- app.Listener(patient{Listener: listener, log: log}) }()
	for stopped := service.Hall.Stopped(); ; stopped = nil {
		select {
		case err := <-served:
			return err
		case <-stopped:
			log.Error("the log can't be read further: pages stay readable, but nothing can be saved until a restart", "cause", service.Hall.Failure())
		case <-ctx.Done():
			// A connection that has sent nothing yet would be waited for. Every answered move is on disk.
			if err := app.ShutdownWithTimeout(shutdownTimeout); !errors.Is(err, context.DeadlineExceeded) {
				return err
			}
			return nil
		}
	}
}

func (cmd serveCommand) announceData(service *commands.Service) {
	switch {
	case cmd.NATSURL != "":
		fmt.Println("Data in NATS at", service.Store.Path())
	case service.Store.Fresh():
		fmt.Println("Made a new data folder:", service.Store.Path())
	default:
		fmt.Println("Data folder:", service.Store.Path())
	}
}
