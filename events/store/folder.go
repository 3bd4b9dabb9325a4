package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

const lockFile = "lock"

// errInUse says that another process has the data folder.
var errInUse = errors.New("in use by another Scorehall")

// folder is the data folder, locked. JetStream takes no lock of its own, and
// two servers in one folder each overwrite what the other acknowledged.
type folder struct {
	path  string
	fresh bool
	lock  *flock.Flock
}

func lockFolder(dir string) (*folder, error) {
	path, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("find the data folder %s: %w", dir, err)
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w; choose another with --data", err)
	}
	f := &folder{path: path, lock: flock.New(filepath.Join(path, lockFile))}
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w; choose another with --data", err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is %w. Stop that one first, or choose another folder with --data", path, errInUse)
	}
	return f, nil
}

func (f *folder) unlock() error { return f.lock.Unlock() }

// CheckFree returns an error if another process has the data folder. It makes nothing.
func CheckFree(dir string) error {
	if !exists(filepath.Join(dir, lockFile)) {
		return nil
	}
	f, err := lockFolder(dir)
	if err != nil {
		return err
	}
	return f.unlock()
}

func checkHoldsData(dir string) error {
	if exists(filepath.Join(dir, streamfiles.Root)) || exists(filepath.Join(dir, markFile)) || restoring(dir) {
		return nil
	}
	return fmt.Errorf("there is no Scorehall data in %s. Name the data folder with --data", dir)
}

// openFolder reads and checks all the data before JetStream may touch it, so a
// start that fails leaves the folder as it was.
func (s *Store) openFolder(ctx context.Context, c Config) (err error) {
	if c.Existing {
		if err := checkHoldsData(c.Dir); err != nil {
			return err
		}
	}
	if s.folder, err = lockFolder(c.Dir); err != nil {
		return err
	}
	s.place = s.folder.path
	in, err := inspect(ctx, s.place, c.Progress, func(m streamfiles.Message, unbroken bool) error {
		if !unbroken || c.Fold == nil {
			return nil
		}
		return s.fold(c.Fold, m.Seq, m.Data)
	}, func(streamfiles.Message, bool) error { return nil })
	if err != nil {
		return err
	}
	if in.unused() {
		return s.createFolder(ctx)
	}
	if faults := in.faults(); len(faults) > 0 {
		return s.damaged(faults...)
	}
	if !in.marked {
		s.log.Warn("the file " + markFile + " was missing or damaged, and is written afresh. All that is in the folder is whole")
	}
	if err := errors.Join(settle(in.log), settle(in.secrets)); err != nil {
		return err
	}
	staging := in.log.Staging()
	if err := s.startServer(true); err != nil {
		return err
	}
	if err := s.findStreams(ctx); err != nil {
		return err
	}
	state := s.stream.CachedInfo().State
	if staging && state.Msgs == state.LastSeq {
		// Follow will read what JetStream has added.
		in.log.Last = max(in.log.Last, Seq(state.LastSeq))
	}
	// Where the mark was lost, JetStream's index may still know of a cut tail.
	if in.log.End(Seq(state.LastSeq)); Seq(state.Msgs) != in.log.Last {
		return s.damaged(fmt.Sprintf("its files hold %d records, and JetStream finds %d", in.log.Last, state.Msgs))
	}
	if s.markWriter, err = openMarkWriter(s.place, mark{records: in.log.Length, secrets: in.secrets.Length}); err != nil || in.log.Lost == 0 {
		return err
	}
	return s.damaged(in.log.Faults...)
}

// createFolder starts over from whatever an interrupted first start has left.
// The mark comes last, and from then on a missing log is damage.
func (s *Store) createFolder(ctx context.Context) (err error) {
	s.folder.fresh = true
	if err := errors.Join(os.RemoveAll(logFiles(s.place).Dir), os.RemoveAll(secretFiles(s.place).Dir)); err != nil {
		return err
	}
	if err := s.startServer(true); err != nil {
		return err
	}
	if err := s.createStreams(ctx, 1, false); err != nil {
		return err
	}
	if err := syncTree(s.place); err != nil {
		return err
	}
	s.markWriter, err = openMarkWriter(s.place, mark{})
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
