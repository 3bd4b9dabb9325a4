// Package commands is the one path by which anything is written: decide on the
// folded state, append, and answer once the record is on disk and folded.
// It knows nothing of HTTP, so the command line uses it too.
package commands

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/metrics"
	"github.com/scorehall/scorehall/projections"
)

// A Service takes commands for one log.
type Service struct {
	// Hall is the folded state, for reading.
	Hall *projections.Hall
	// Store is the log under it.
	Store *store.Store
	// Metrics count what the service and its site do.
	Metrics *metrics.Set
	// Clock is the system's. The demo sets it back to play a season, before anything else uses the service.
	Clock func() time.Time
	// Steady measures durations, so only the difference of two readings counts. It is
	// Clock unless set: the system's readings carry a monotonic one, which no setting of the date moves.
	Steady func() time.Time

	log        *slog.Logger
	key        []byte
	queues     queues
	anchors    anchors
	maxRecords int
}

// Open opens a log wherever it is, and folds it.
func Open(ctx context.Context, config store.Config) (_ *Service, err error) {
	s := &Service{log: config.Log, Metrics: metrics.New(), Clock: time.Now, maxRecords: maxRecords}
	s.Steady, s.anchors.of = s.Now, map[events.Subject]anchor{}
	if s.Hall, s.Store, err = projections.Load(ctx, config); err != nil {
		return nil, err
	}
	if s.key, err = s.Store.SigningKey(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Now is the time by the calendar. Within a subject, use TimeIn.
func (s *Service) Now() time.Time { return s.Clock() }

// Ready returns nil if the service is caught up and able to write.
func (s *Service) Ready(ctx context.Context) error {
	if err := errors.Join(s.Hall.Failure(), s.Store.Writable()); err != nil {
		return err
	}
	return s.Hall.CatchUp(ctx)
}

// Close stops reading and closes the data folder.
func (s *Service) Close() error {
	s.Hall.Close()
	return s.Store.Close()
}
