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
	// doorDir holds the socket. Only the owner may enter it, whatever the data
	// folder allows, and from before the socket exists.
	doorDir    = "run"
	socketFile = "nats.sock"
	// maxSocketPath fits the address of a socket on every system.
	maxSocketPath = 100

	knockPause    = 100 * time.Millisecond
	knockPatience = time.Minute
)

// A door lets commands reach the embedded server, which opens no TCP port.
type door struct {
	dir      string
	listener *net.UnixListener
	stop     context.CancelFunc
	visits   sync.WaitGroup

	guests atomic.Int32
	// left is where the log ended when the latest guest had gone.
	left atomic.Uint64
}

// Admit lets the folder's owner run commands on the log while this process
// holds it. Call it once, before the store is shared. In a cluster there is
// nothing to do.
func (s *Store) Admit(ctx context.Context) error {
	if s.folder == nil {
		return nil
	}
	d := &door{dir: filepath.Join(s.folder.path, doorDir)}
	// A crash leaves the socket behind. The lock proves that nobody listens on it.
	if err := errors.Join(os.RemoveAll(d.dir), os.Mkdir(d.dir, 0o700)); err != nil {
		return err
	}
	err := withSocket(d.dir, func(path string) (err error) {
		d.listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
		return err
	})
	if err != nil {
		return err
	}
	d.listener.SetUnlinkOnClose(false)
	ctx, d.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.door = d
	d.visits.Go(func() {
		for ctx.Err() == nil {
			if guest, err := d.listener.Accept(); err == nil {
				d.visits.Go(func() { s.host(ctx, guest) })
			} else if !errors.Is(err, net.ErrClosed) {
				time.Sleep(knockPause)
			}
		}
	})
	return os.Chmod(filepath.Join(d.dir, socketFile), 0o600)
}

// host joins a guest to the embedded server until either hangs up.
func (s *Store) host(ctx context.Context, guest net.Conn) {
	s.door.guests.Add(1)
	defer s.door.guests.Add(-1)
	defer func() { _ = guest.Close() }()
	defer context.AfterFunc(ctx, func() { _ = guest.Close() })()
	inner, err := s.server.InProcessConn()
	if err != nil {
		return
	}
	s.door.visits.Go(func() {
		_, _ = io.Copy(guest, inner)
		_ = guest.Close()
	})
	_, _ = io.Copy(inner, guest)
	_ = inner.Close()

	last, _ := s.Last(ctx)
	secrets, _ := s.lastOf(ctx, secretsStream)
	s.marker.raise(mark{records: last, secrets: secrets})
	for left := s.door.left.Load(); uint64(last) > left && !s.door.left.CompareAndSwap(left, uint64(last)); {
		left = s.door.left.Load()
	}
}

func (d *door) close() {
	d.stop()
	_ = d.listener.Close()
	d.visits.Wait()
	// Some programs fail on a socket when they copy a folder.
	_ = os.RemoveAll(d.dir)
}

// openOrJoin opens the folder if it is free, and otherwise goes in by its door.
// A folder that is held and has no door belongs to a site that is starting or
// to another command, so it is worth waiting for.
func (s *Store) openOrJoin(ctx context.Context, c Config) error {
	for began, told := time.Now(), false; ; {
		err := s.openFolder(ctx, c)
		if !errors.Is(err, errInUse) {
			return err
		}
		s.place, _ = filepath.Abs(c.Dir)
		if s.connect("", nats.InProcessServer(knocker(s.place)), nats.NoReconnect()) == nil {
			return s.findStreams(ctx)
		}
		if time.Since(began) > knockPatience {
			return err
		}
		if !told && time.Since(began) > time.Second {
			s.log.Info("waiting for the Scorehall that has the data folder", "folder", s.place)
			told = true
		}
		select {
		case <-time.After(knockPause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// A knocker is the path of a data folder, as a way to connect to its server.
type knocker string

func (k knocker) InProcessConn() (conn net.Conn, err error) {
	err = withSocket(filepath.Join(string(k), doorDir), func(path string) (err error) {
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
