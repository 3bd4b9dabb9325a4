// Package embedded runs a NATS server with JetStream inside this process, set up
// so that it keeps what it acknowledges and opens no port.
package embedded

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/scorehall/scorehall/events"
)

// MaxPayload is what any server must take to hold the log. It allows room on
// top of a record, because the limit counts a message's headers too.
const MaxPayload = events.MaxRecordSize + 4<<10

// A Server is running. Clients reach it through its InProcessConn.
type Server struct{ *server.Server }

// Start starts JetStream in a folder, which the caller must have locked. Only a
// restore, which syncs once at its end, may do without syncAlways.
func Start(dir string, syncAlways bool, log *slog.Logger) (*Server, error) {
	inner, err := server.NewServer(&server.Options{
		ServerName: "scorehall",
		JetStream:  true,
		StoreDir:   dir,
		// Without this, an acknowledged write may wait two minutes for the disk.
		SyncAlways: syncAlways,
		// Without this, the limit would be a share of the room that is free at start-up.
		JetStreamMaxStore: 1 << 60,
		DontListen:        true,
		// Without this, the server would exit the process on SIGTERM.
		NoSigs:     true,
		MaxPayload: MaxPayload,
	})
	if err != nil {
		return nil, fmt.Errorf("set up the embedded NATS server: %w", err)
	}
	s := &Server{inner}
	s.SetLogger(serverLog{log}, false, false)
	s.Start()
	if !s.JetStreamEnabled() || !s.ReadyForConnections(time.Minute) {
		s.Stop()
		return nil, errors.New("the embedded NATS server did not start; the lines above say why")
	}
	return s, nil
}

// Stop returns once the server has let go of its folder.
func (s *Server) Stop() {
	s.Shutdown()
	s.WaitForShutdown()
}

// WriteError says why the disk did not take a write, or is empty. A stream that
// has failed to write stays failed until a restart.
func (s *Server) WriteError() string {
	if health := s.Healthz(nil); strings.Contains(health.Error, "write error") {
		return health.Error
	}
	return ""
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
