package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"
)

// ErrInUse says that another process has the data folder.
var ErrInUse = errors.New("in use by another Scorehall")

const (
	lockFile = "lock"
	markFile = "high-water"
)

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
	_, err = os.Stat(filepath.Join(path, "jetstream"))
	f := &folder{path: path, fresh: errors.Is(err, fs.ErrNotExist), lock: flock.New(filepath.Join(path, lockFile))}
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w; choose another with --data", err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is %w. Stop that one first, or choose another folder with --data", path, ErrInUse)
	}
	return f, nil
}

func (f *folder) unlock() error { return f.lock.Unlock() }

// readMark returns a position that the log is known to have reached, and
// whether the folder has ever held a log. JetStream cannot tell a log whose
// end was cut off from a shorter one, so the mark is kept outside it.
func (f *folder) readMark() (mark Seq, used bool, err error) {
	text, err := os.ReadFile(filepath.Join(f.path, markFile))
	if errors.Is(err, fs.ErrNotExist) {
		return 0, false, nil
	}
	if err != nil {
		return 0, false, fmt.Errorf("read the data folder: %w", err)
	}
	n, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
	if err != nil {
		// The mark is not synced, so a power cut may leave it empty.
		return 0, true, nil //nolint:nilerr // A mark may lag, even as far as 0.
	}
	return Seq(n), true, nil
}

func (f *folder) writeMark(mark Seq) error {
	path := filepath.Join(f.path, markFile)
	if err := os.WriteFile(path+".new", fmt.Appendln(nil, mark), 0o600); err != nil {
		return fmt.Errorf("write to the data folder: %w", err)
	}
	return os.Rename(path+".new", path)
}

// CheckFree returns an error wrapping ErrInUse if another process has the data
// folder. It makes nothing.
func CheckFree(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, lockFile)); err != nil {
		return nil //nolint:nilerr // Nobody holds a lock that is not there.
	}
	f, err := lockFolder(dir)
	if err != nil {
		return err
	}
	return f.unlock()
}
