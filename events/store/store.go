// Package store keeps the log in NATS JetStream. It is the only package that
// imports NATS, and it knows records only as bytes under a subject.
package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Seq is a record's position in the whole log, from 1. It orders and guards
// appends, and is never shown or stored in a record.
type Seq uint64

// Config says where the log is, and how to open it.
type Config struct {
	// Dir is the data folder. It is not used if Cluster has a URL.
	Dir     string
	Cluster Cluster
	// Join reaches the log through the site that has the data folder, if one does.
	Join bool
	Log  *slog.Logger
}

// A Store is an open log.
type Store struct {
	log *slog.Logger
	// place is the data folder's full path, or the cluster's address.
	place string

	// These are set only in the process that holds the data folder.
	folder *folder
	server *server.Server
	door   *door

	conn    *nats.Conn
	js      jetstream.JetStream
	stream  jetstream.Stream
	secrets jetstream.KeyValue

	// failing is set while the latest append got no answer.
	failing atomic.Bool
}

// Open locks the data folder, making it if need be, and starts JetStream in it.
func Open(ctx context.Context, dir string, log *slog.Logger) (*Store, error) {
	return Config{Dir: dir, Log: log}.Open(ctx)
}

// Open opens the log, making it if there has never been one.
func (c Config) Open(ctx context.Context) (_ *Store, err error) {
	s := &Store{log: c.Log}
	switch {
	case c.Cluster.URL != "":
		err = s.openCluster(ctx, c)
	case c.Join:
		err = s.openOrJoin(ctx, c)
	default:
		err = s.openFolder(ctx, c)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) openFolder(ctx context.Context, c Config) (err error) {
	if s.folder, err = lockFolder(c.Dir); err != nil {
		return err
	}
	s.place = s.folder.path
	if s.server, err = startServer(s.folder.path, s.log); err != nil {
		return err
	}
	if err := s.connect("", nats.InProcessServer(s.server), nats.MaxReconnects(-1)); err != nil {
		return fmt.Errorf("connect to the embedded NATS server: %w", err)
	}
	// Damaged metadata also looks like no log, and a new one would bury the old.
	mark, used, err := s.folder.readMark()
	if err != nil {
		return err
	}
	if !used {
		if err := s.createStreams(ctx, 1); err != nil {
			return err
		}
		return s.folder.writeMark(0)
	}
	if err := s.findStreams(ctx); err != nil {
		return s.damaged("its log of at least %d records can't be opened (%v)", mark, err)
	}
	state := s.stream.CachedInfo().State
	if last := max(mark, Seq(state.LastSeq)); Seq(state.Msgs) < last {
		return s.damaged("%d of its %d records are missing", last-Seq(state.Msgs), last)
	}
	return nil
}

func (s *Store) connect(url string, options ...nats.Option) (err error) {
	report := nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		s.log.Warn("the connection to the log reported trouble", "cause", err)
	})
	if s.conn, err = nats.Connect(url, append(options, nats.Name("scorehall"), report)...); err != nil {
		return err
	}
	s.js, err = jetstream.New(s.conn)
	return err
}

func (s *Store) damaged(format string, args ...any) error {
	return fmt.Errorf("the data in %s is damaged: %s. Keep it as it is, and start from a copy made before the damage",
		s.place, fmt.Sprintf(format, args...))
}

// Path is the data folder's full path, or the cluster's address.
func (s *Store) Path() string { return s.place }

// Fresh reports whether Open made the data folder.
func (s *Store) Fresh() bool { return s.folder != nil && s.folder.fresh }

// Last is the position of the newest record, or 0 in an empty log.
func (s *Store) Last(ctx context.Context) (Seq, error) {
	// A handle caches what it learns, so the shared one must not be asked.
	stream, err := s.js.Stream(ctx, streamName)
	if err != nil {
		return 0, fmt.Errorf("ask the log for its length: %w", err)
	}
	return Seq(stream.CachedInfo().State.LastSeq), nil
}

// Horizon is a position at or past every record that another process has
// appended. It costs nothing while this process has the log to itself.
func (s *Store) Horizon(ctx context.Context) (Seq, error) {
	switch {
	case s.folder == nil || s.door != nil && s.door.guests.Load() > 0:
		return s.Last(ctx)
	case s.door != nil:
		return Seq(s.door.left.Load()), nil
	default:
		return 0, nil
	}
}

// Close stops JetStream and unlocks the folder.
func (s *Store) Close() error {
	if s.door != nil {
		s.door.close()
	}
	if s.conn != nil {
		s.conn.Close()
	}
	if s.server != nil {
		s.server.Shutdown()
		s.server.WaitForShutdown()
	}
	if s.folder == nil {
		return nil
	}
	return s.folder.unlock()
}
