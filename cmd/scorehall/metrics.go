package main

import (
	"context"
	"fmt"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/handlers/commands"
)

const scrapeTimeout = 2 * time.Second

// listenForMetrics returns nil if no address is given.
func listenForMetrics(ctx context.Context, addr string) (listener net.Listener, err error) {
	if addr != "" {
		if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", addr); err != nil {
			return nil, fmt.Errorf("--metrics-addr takes a host and a free port, such as 127.0.0.1:9090: %w", err)
		}
	}
	return listener, nil
}

// serveMetrics answers scrapes until the listener is closed.
func serveMetrics(ctx context.Context, listener net.Listener, service *commands.Service, keeper *backup.Keeper) {
	service.Metrics.Gauge("scorehall_reader_lag_records", "Records in the log that this process has not folded yet; NaN if the log does not answer.", func() float64 {
		ctx, cancel := context.WithTimeout(ctx, scrapeTimeout)
		defer cancel()
		last, err := service.Store.Last(ctx)
		if err != nil {
			return math.NaN()
		}
		return max(0, float64(last)-float64(service.Hall.Folded()))
	})
	service.Metrics.Gauge("scorehall_last_backup_timestamp_seconds", "When the newest automatic backup was made, or 0.", func() float64 {
		return float64(max(0, keeper.Status().Made.Unix()))
	})
	service.Metrics.Gauge("scorehall_backup_failed", "1 if the latest automatic backup failed.", func() float64 {
		if keeper.Status().Failure != "" {
			return 1
		}
		return 0
	})
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", service.Metrics.Handler())
	server := http.Server{Handler: routes, ReadTimeout: 30 * time.Second, WriteTimeout: 30 * time.Second}
	_ = server.Serve(listener) // It ends only with the listener.
}
