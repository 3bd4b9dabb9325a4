// Package commands is the one path by which anything is written: decide on the
// folded state, append, and answer once the record is on disk and folded.
// It knows nothing of HTTP, so the command line uses it too.
package commands

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/metrics"
	"github.com/scorehall/scorehall/projections"
)

// A Desk takes commands for one log.
type Desk struct {
	// Hall is the folded state, for reading.
	Hall *projections.Hall
	// Store is the log under it.
	Store *store.Store
	// Metrics count what the desk and its site do.
	Metrics *metrics.Set
	// Clock is the system's. The demo sets it back to play a season, before anything else uses the desk.
	Clock func() time.Time

	log        *slog.Logger
	key        []byte
	queues     queues
	maxRecords int
}

// Open opens a log wherever it is, and folds it.
func Open(ctx context.Context, config store.Config) (_ *Desk, err error) {
	d := &Desk{log: config.Log, Metrics: metrics.New(), Clock: time.Now, maxRecords: maxRecords}
	if d.Hall, d.Store, err = projections.Load(ctx, config); err != nil {
		return nil, err
	}
	if d.key, err = d.Store.SigningKey(ctx); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// Now is the time by which commands are stamped and pages are drawn.
func (d *Desk) Now() time.Time { return d.Clock() }

// Ready returns nil if the desk is caught up and able to write.
func (d *Desk) Ready(ctx context.Context) error {
	if err := errors.Join(d.Hall.Failure(), d.Store.Writable()); err != nil {
		return err
	}
	return d.Hall.CatchUp(ctx)
}

// Close stops reading and closes the data folder.
func (d *Desk) Close() error {
	d.Hall.Close()
	return d.Store.Close()
}
