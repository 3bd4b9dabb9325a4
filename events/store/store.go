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

const (
	streamName    = "SCOREHALL"
	subjectPrefix = "scorehall."
	secretsBucket = "scorehall-secrets"
)

// A Seq is a record's position in the whole log, from 1. It orders and guards
// appends, and is never shown or stored in a record.
type Seq uint64

// A Store is an open log.
type Store struct {
	folder  *folder
	server  *server.Server
	conn    *nats.Conn
	js      jetstream.JetStream
	stream  jetstream.Stream
	secrets jetstream.KeyValue

	// failing is set while the latest append got no answer.
	failing atomic.Bool
}

// Open locks the data folder, making it if need be, and starts JetStream in it.
func Open(ctx context.Context, dir string, log *slog.Logger) (_ *Store, err error) {
	s := &Store{}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.Close())
		}
	}()
	if s.folder, err = lockFolder(dir); err != nil {
		return nil, err
	}
	if s.server, err = startServer(s.folder.path, log); err != nil {
		return nil, err
	}
	if s.conn, err = nats.Connect("", nats.InProcessServer(s.server), nats.MaxReconnects(-1)); err != nil {
		return nil, fmt.Errorf("connect to the embedded NATS server: %w", err)
	}
	if s.js, err = jetstream.New(s.conn); err != nil {
		return nil, fmt.Errorf("reach JetStream: %w", err)
	}
	if err := s.openStreams(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// openStreams makes the log only in a folder that never had one. Damaged
// metadata also looks like no log, and a new one would bury the old.
func (s *Store) openStreams(ctx context.Context) (err error) {
	mark, used, err := s.folder.readMark()
	if err != nil {
		return err
	}
	if !used {
		return s.createStreams(ctx)
	}
	if s.stream, err = s.js.Stream(ctx, streamName); err != nil {
		return s.folder.damaged("its log of at least %d records can't be opened (%v)", mark, err)
	}
	if s.secrets, err = s.js.KeyValue(ctx, secretsBucket); err != nil {
		return s.folder.damaged("its keys can't be opened (%v)", err)
	}
	state := s.stream.CachedInfo().State
	if last := max(mark, Seq(state.LastSeq)); Seq(state.Msgs) < last {
		return s.folder.damaged("%d of its %d records are missing", last-Seq(state.Msgs), last)
	}
	return nil
}

func (s *Store) createStreams(ctx context.Context) (err error) {
	s.stream, err = s.js.CreateStream(ctx, jetstream.StreamConfig{
		Name:        streamName,
		Subjects:    []string{subjectPrefix + ">"},
		Storage:     jetstream.FileStorage,
		Discard:     jetstream.DiscardNew,
		DenyDelete:  true,
		DenyPurge:   true,
		AllowDirect: true,
	})
	if err != nil {
		return fmt.Errorf("create the log: %w", err)
	}
	if s.secrets, err = s.js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: secretsBucket}); err != nil {
		return fmt.Errorf("create the key store: %w", err)
	}
	return s.folder.writeMark(0)
}

// Path is the data folder's full path.
func (s *Store) Path() string { return s.folder.path }

// Fresh reports whether Open made the data folder.
func (s *Store) Fresh() bool { return s.folder.fresh }

// Last is the position of the newest record, or 0 in an empty log.
func (s *Store) Last(ctx context.Context) (Seq, error) {
	// A handle caches what it learns, so the shared one must not be asked.
	stream, err := s.js.Stream(ctx, streamName)
	if err != nil {
		return 0, fmt.Errorf("ask the log for its length: %w", err)
	}
	return Seq(stream.CachedInfo().State.LastSeq), nil
}

// Close stops JetStream and unlocks the folder.
func (s *Store) Close() error {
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
