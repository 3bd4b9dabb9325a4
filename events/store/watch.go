package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

const watchInterval = 500 * time.Millisecond

// A watch notices that the log's files are no longer where the next start will look.
// JetStream goes on writing to a file that is open, wherever that has gone.
type watch struct {
	// held stays open, so that no new folder can be given its identity.
	held *os.File
	was  fs.FileInfo
	stop context.CancelFunc
}

func (s *Store) startWatch(ctx context.Context) error {
	held, err := os.Open(logFiles(s.place).Dir)
	if err != nil {
		return fmt.Errorf("read the data folder: %w", err)
	}
	was, err := held.Stat()
	if err != nil {
		return errors.Join(err, held.Close())
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.watch = &watch{held: held, was: was, stop: stop}
	go func() {
		for tick := time.Tick(watchInterval); s.checkPlace() == nil; {
			select {
			case <-tick:
			case <-ctx.Done():
				return
			}
		}
	}()
	return nil
}

// checkPlace returns why the embedded server takes no more writes, or nil. A
// folder that has gone once is not trusted again until a restart has checked it.
func (s *Store) checkPlace() error {
	if broken := s.broken.Load(); broken != nil {
		return *broken
	}
	if s.watch == nil {
		return nil
	}
	now, err := os.Stat(s.watch.held.Name())
	if err == nil && os.SameFile(now, s.watch.was) || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	cause := errors.New("the data folder was moved or deleted")
	if s.broken.CompareAndSwap(nil, &cause) {
		s.log.Error("the data folder was moved or deleted, so nothing more can be saved. Stop Scorehall, and start it on the moved folder, or restore a backup",
			"folder", s.place)
	}
	return cause
}

func (w *watch) close() {
	if w != nil {
		w.stop()
		_ = w.held.Close()
	}
}
