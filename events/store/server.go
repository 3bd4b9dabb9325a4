package store

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/scorehall/scorehall/events"
)

// headerRoom is allowed on top of a record, because the payload limit counts
// a message's headers too.
const headerRoom = 4 << 10

// startServer starts JetStream in the folder, and connects to it. Only a
// restore, which syncs once at its end, may do without syncAlways.
func (s *Store) startServer(syncAlways bool) (err error) {
	s.server, err = server.NewServer(&server.Options{
		ServerName: "scorehall",
		JetStream:  true,
		StoreDir:   s.folder.path,
		// Without this, an acknowledged write may wait two minutes for the disk.
		SyncAlways: syncAlways,
		// Without this, the limit would be a share of the room that is free at start-up.
		JetStreamMaxStore: 1 << 60,
		DontListen:        true,
		// Without this, the server would exit the process on SIGTERM.
		NoSigs:     true,
		MaxPayload: events.MaxRecordSize + headerRoom,
	})
	if err != nil {
		return fmt.Errorf("set up the embedded NATS server: %w", err)
	}
	s.server.SetLogger(serverLog{s.log}, false, false)
	s.server.Start()
	if !s.server.JetStreamEnabled() || !s.server.ReadyForConnections(time.Minute) {
		return errors.New("the embedded NATS server did not start; the lines above say why")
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
		s.server.Shutdown()
		s.server.WaitForShutdown()
	}
}

// diagnose asks the embedded server why a write failed, since a full disk shows
// to the writer only as silence. A stream that has failed to write stays failed
// until a restart.
func (s *Store) diagnose() {
	if s.server == nil || s.broken.Load() != nil {
		return
	}
	if health := s.server.Healthz(nil); strings.Contains(health.Error, "write error") {
		cause := fmt.Errorf("the disk did not take a write (%s)", health.Error)
		if s.broken.CompareAndSwap(nil, &cause) {
			s.log.Error("nothing more can be saved. Make room on the disk, then restart Scorehall: all that was shown as saved is kept",
				"folder", s.place, "cause", health.Error)
		}
	}
}

// serverLog passes on the server's errors. Its warnings are kept at debug
// level, because it warns of rebuilding its index after every plain crash.
type serverLog struct{ log *slog.Logger }

func (l serverLog) Noticef(format string, v ...any) { l.log.Debug(fmt.Sprintf(format, v...)) }
func (l serverLog) Warnf(format string, v ...any)   { l.log.Debug(fmt.Sprintf(format, v...)) }
func (l serverLog) Errorf(format string, v ...any)  { l.log.Error(fmt.Sprintf(format, v...)) }
func (l serverLog) Fatalf(format string, v ...any)  { l.log.Error(fmt.Sprintf(format, v...)) }
func (serverLog) Debugf(string, ...any)             {}
func (serverLog) Tracef(string, ...any)             {}
