// Package store keeps the log in NATS JetStream. Only it and the packages
// beneath it import NATS, and it knows records only as bytes under a subject.
package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events/store/internal/embedded"
	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// A Seq is a record's position in the whole log, from 1. It orders and guards
// appends, and is never shown or stored in a record.
type Seq = streamfiles.Seq

// Config says where the log is, and how to open it.
type Config struct {
	// Dir is the data folder. It holds no log if Cluster has a URL.
	Dir     string
	Cluster Cluster
	// Join reaches the log through the site that has the data folder, if one does.
	Join bool
	// Wait waits for a data folder that a command has, as Join does. One that a site has is refused.
	Wait bool
	// Existing refuses to make a log where there is none.
	Existing bool
	// BeforeNew, if set, is asked where no log is found. Its error leaves the place as it is.
	BeforeNew func() error
	// Fold, if set, is given a data folder's records as they are checked, before
	// anything in the folder is changed. Follow goes on from there.
	Fold func(Seq, []byte) error
	// Lent is how far Fold keeps none of the bytes that it is given, which spares memory.
	Lent Seq
	// Folded, if set, is asked once Fold has had all of a whole folder's records. Its error leaves the folder as it is.
	Folded   func() error
	Log      *slog.Logger
	Progress Progress
}

// Progress is told how far a long task has come.
type Progress func(task string, done, total int64)

// Report tells p, unless it is nil.
func (p Progress) Report(task string, done, total int64) {
	if p != nil {
		p(task, done, total)
	}
}

// A Store is an open log.
type Store struct {
	log *slog.Logger
	// place is the data folder's full path, or the cluster's address.
	place string

	// These are set only in the process that holds the data folder.
	folder     *folder
	server     *embedded.Server
	markWriter *markWriter
	socket     *localSocket
	watch      *watch

	conn    *nats.Conn
	js      jetstream.JetStream
	stream  jetstream.Stream
	secrets jetstream.KeyValue

	batcher batcher
	// syncing is the latest batch.
	syncing atomic.Pointer[batch]

	// folded is the last record that Open or Follow has passed on.
	folded Seq
	// silent is set while Follow gets no answers.
	silent bool
	// failedAt is when an append last failed, unless one has succeeded since.
	failedAt atomic.Pointer[time.Time]
	// broken is why the embedded server takes no more writes.
	broken atomic.Pointer[error]
}

// Open opens the log, making it if there has never been one. A data folder is
// locked, and JetStream started in it.
func (c Config) Open(ctx context.Context) (_ *Store, err error) {
	s := &Store{log: c.Log}
	switch {
	case c.Cluster.URL != "":
		err = s.openCluster(ctx, c)
	case c.Join || c.Wait:
		err = s.openOrJoin(ctx, c)
	default:
		err = s.openFolder(ctx, c)
	}
	if err == nil && s.folder != nil {
		err = s.startWatch(ctx)
	}
	if err != nil {
		return nil, errors.Join(c.advised(err), s.Close())
	}
	return s, nil
}

func (s *Store) connect(url string, options ...nats.Option) (err error) {
	report := nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		s.log.Warn("the connection to the log reported trouble", "cause", err)
	})
	// Each batch that is read has an inbox, which by default would take half a megabyte.
	inboxes := nats.SyncQueueLen(2 * scanBatch)
	if s.conn, err = nats.Connect(url, append(options, nats.Name("scorehall"), report, inboxes)...); err != nil {
		return err
	}
	s.js, err = jetstream.New(s.conn)
	return err
}

// startServer starts JetStream in the locked folder, and connects to it.
func (s *Store) startServer(syncAlways bool) (err error) {
	if s.server, err = embedded.Start(s.folder.path, syncAlways, s.log); err != nil {
		return err
	}
	if err := s.connect("", nats.InProcessServer(s.server), nats.MaxReconnects(-1)); err != nil {
		return fmt.Errorf("connect to the embedded NATS server: %w", err)
	}
	return nil
}

func (s *Store) stopServer() {
	if s.socket != nil {
		s.socket.close()
	}
	if s.conn != nil {
		s.conn.Close()
	}
	if s.server != nil {
		s.server.Stop()
	}
}

// fold passes on the next record, and notes that Follow need not.
func (s *Store) fold(fold func(Seq, []byte) error, seq Seq, line []byte) error {
	if err := fold(seq, line); err != nil {
		return fmt.Errorf("record %d of the log in %s can't be used: %w", seq, s.place, err)
	}
	s.folded = seq
	return nil
}

// Path is the data folder's full path, or the cluster's address.
func (s *Store) Path() string { return s.place }

func (s *Store) inFolder() bool { return filepath.IsAbs(s.place) }

// unopened is a store that can only read the data folder's files, or join the site that has it.
func (c Config) unopened() *Store {
	place, _ := filepath.Abs(c.Dir)
	return &Store{log: c.Log, place: place}
}

// Fresh reports whether Open made the data folder.
func (s *Store) Fresh() bool { return s.folder != nil && s.folder.fresh }

// Last is the position of the newest record, or 0 in an empty log.
func (s *Store) Last(ctx context.Context) (Seq, error) { return s.lastOf(ctx, streamName) }

// LastOnceLed is Last for a caller that can wait for a cluster to choose a leader.
func (s *Store) LastOnceLed(ctx context.Context) (Seq, error) { return s.lastOnceLed(ctx, streamName) }

func (s *Store) lastOnceLed(ctx context.Context, name string) (last Seq, err error) {
	err = throughElection(ctx, func(ctx context.Context) (err error) {
		last, err = s.lastOf(ctx, name)
		return err
	})
	return last, err
}

var errNoLeader = errors.New("the log's servers have no leader")

// lastOf is answered by the stream's leader.
func (s *Store) lastOf(ctx context.Context, name string) (Seq, error) {
	// A handle caches what it learns, so the shared one must not be asked.
	stream, err := s.js.Stream(ctx, name)
	if err != nil {
		return 0, fmt.Errorf("ask the log for its length: %w", err)
	}
	info := stream.CachedInfo()
	if info.Cluster != nil && info.Config.Replicas > 1 && info.Cluster.Leader == "" {
		// Without a leader, any replica answers with what it has.
		return 0, errNoLeader
	}
	return Seq(info.State.LastSeq), nil
}

// Horizon is a position at or past every record that another process has
// appended. It is known only while this process has the log to itself.
func (s *Store) Horizon() (_ Seq, known bool) {
	switch {
	case s.folder == nil || s.socket != nil && s.socket.clients.Load() > 0:
		return 0, false
	case s.socket != nil:
		return Seq(s.socket.horizon.Load()), true
	default:
		return 0, true
	}
}

// Close stops JetStream and unlocks the folder.
func (s *Store) Close() error {
	s.watch.close()
	s.stopServer()
	if s.folder == nil {
		return nil
	}
	return errors.Join(s.markWriter.close(), s.folder.unlock())
}
