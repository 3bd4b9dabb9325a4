package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// socketDir holds the socket. Only the owner may enter it, whatever the data
	// folder allows, and from before the socket exists.
	socketDir  = "run"
	socketFile = "nats.sock"
	// maxSocketPath fits the address of a socket on every system.
	maxSocketPath = 100

	socketPause = 100 * time.Millisecond
	joinTimeout = time.Minute
)

// A localSocket lets commands reach the embedded server, which opens no TCP port.
type localSocket struct {
	dir      string
	listener *net.UnixListener
	stop     context.CancelFunc
	running  sync.WaitGroup

	clients atomic.Int32
	// horizon is where the log ended when the latest client had gone.
	horizon atomic.Uint64
}

// Admit lets the folder's owner run commands on the log while this process
// holds it. Call it once, before the store is shared. In a cluster there is
// nothing to do.
func (s *Store) Admit(ctx context.Context) error {
	if s.folder == nil {
		return nil
	}
	l := &localSocket{dir: filepath.Join(s.folder.path, socketDir)}
	// A crash leaves the socket behind. The lock proves that nobody listens on it.
	if err := errors.Join(os.RemoveAll(l.dir), os.Mkdir(l.dir, 0o700)); err != nil {
		return err
	}
	err := withSocket(l.dir, func(path string) (err error) {
		l.listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
		return err
	})
	if err != nil {
		return err
	}
	l.listener.SetUnlinkOnClose(false)
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.socket = l
	l.running.Go(func() {
		for ctx.Err() == nil {
			if client, err := l.listener.Accept(); err == nil {
				l.running.Go(func() { s.proxy(ctx, client) })
			} else if !errors.Is(err, net.ErrClosed) {
				time.Sleep(socketPause)
			}
		}
	})
	return os.Chmod(filepath.Join(l.dir, socketFile), 0o600)
}

// proxy joins a client to the embedded server until either hangs up.
func (s *Store) proxy(ctx context.Context, client net.Conn) {
	s.socket.clients.Add(1)
	defer s.socket.clients.Add(-1)
	defer func() { _ = client.Close() }()
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	inner, err := s.server.InProcessConn()
	if err != nil {
		return
	}
	s.socket.running.Go(func() {
		_, _ = io.Copy(client, inner)
		_ = client.Close()
	})
	_, _ = io.Copy(inner, client)
	_ = inner.Close()

	last, _ := s.Last(ctx)
	secrets, _ := s.lastOf(ctx, secretsStream)
	s.markWriter.raise(mark{records: last, secrets: secrets})
	for horizon := s.socket.horizon.Load(); uint64(last) > horizon && !s.socket.horizon.CompareAndSwap(horizon, uint64(last)); {
		horizon = s.socket.horizon.Load()
	}
}

func (l *localSocket) close() {
	l.stop()
	_ = l.listener.Close()
	l.running.Wait()
	// Some programs fail on a socket when they copy a folder.
	_ = os.RemoveAll(l.dir)
}

// openOrJoin opens the folder if it is free, and otherwise connects to its socket, if c allows.
// A folder that is held and has no socket belongs to a site that is starting or
// to another command, so it is worth waiting for.
func (s *Store) openOrJoin(ctx context.Context, c Config) error {
	for began, told := time.Now(), false; ; {
		err := s.openFolder(ctx, c)
		if !errors.Is(err, errInUse) {
			return err
		}
		s.place, _ = filepath.Abs(c.Dir)
		joined := s.join()
		if joined && c.Join {
			return s.findStreams(ctx)
		}
		if joined || time.Since(began) > joinTimeout {
			return err
		}
		if !told && time.Since(began) > time.Second {
			s.log.Info("waiting for the Scorehall that has the data folder", "folder", s.place)
			told = true
		}
		select {
		case <-time.After(socketPause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// join connects to the site that has the folder, if there is one.
func (s *Store) join() bool {
	return s.connect("", nats.InProcessServer(socketDialer(s.place)), nats.NoReconnect()) == nil
}

// A socketDialer is the path of a data folder, as a way to connect to its server.
type socketDialer string

func (d socketDialer) InProcessConn() (conn net.Conn, err error) {
	err = withSocket(filepath.Join(string(d), socketDir), func(path string) (err error) {
		conn, err = net.DialUnix("unix", nil, &net.UnixAddr{Name: path, Net: "unix"})
		return err
	})
	return conn, err
}

// withSocket calls use with a path to the socket in dir. A socket's address is
// short, so a deep folder is reached through a link that lasts for the call.
func withSocket(dir string, use func(path string) error) error {
	if path := filepath.Join(dir, socketFile); len(path) <= maxSocketPath {
		return use(path)
	}
	near, err := os.MkdirTemp("", "sh")
	if err != nil {
		return fmt.Errorf("shorten the path of the socket in %s: %w", dir, err)
	}
	defer func() { _ = os.RemoveAll(near) }()
	link := filepath.Join(near, "d")
	if err := os.Symlink(dir, link); err != nil {
		return fmt.Errorf("shorten the path of the socket in %s: %w", dir, err)
	}
	return use(filepath.Join(link, socketFile))
}
