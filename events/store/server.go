package store

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/scorehall/scorehall/events"
)

// headerRoom is allowed on top of a record, because the payload limit counts
// a message's headers too.
const headerRoom = 4 << 10

func startServer(dir string, log *slog.Logger) (*server.Server, error) {
	embedded, err := server.NewServer(&server.Options{
		ServerName: "scorehall",
		JetStream:  true,
		StoreDir:   dir,
		// Without this, an acknowledged write may wait two minutes for the disk.
		SyncAlways: true,
		DontListen: true,
		// Without this, the server would exit the process on SIGTERM.
		NoSigs:     true,
		MaxPayload: events.MaxRecordSize + headerRoom,
	})
	if err != nil {
		return nil, fmt.Errorf("set up the embedded NATS server: %w", err)
	}
	embedded.SetLogger(serverLog{log}, false, false)
	embedded.Start()
	if !embedded.ReadyForConnections(time.Minute) || !embedded.JetStreamEnabled() {
		embedded.Shutdown()
		return nil, errors.New("the embedded NATS server did not start; the lines above say why")
	}
	return embedded, nil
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
