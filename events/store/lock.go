package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const lockFile = "lock"

// errInUse says that another process has the data folder.
var errInUse = errors.New("in use by another Scorehall")

// folder is the data folder, locked. JetStream takes no lock of its own, and
// two servers in one folder each overwrite what the other acknowledged.
type folder struct {
	path  string
	fresh bool
	// own locks the folder itself, because people remove a lock file that is in their way.
	// Windows and some network drives lock only files, and so does the first release.
	own, file *flock.Flock
}

func lockFolder(dir string) (*folder, error) {
	path, err := filepath.Abs(dir)
	if err != nil {
		return nil, fmt.Errorf("find the data folder %s: %w", dir, err)
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w; choose another with --data", err)
	}
	f := &folder{path: path, own: folderLock(path), file: flock.New(filepath.Join(path, lockFile))}
	if !take(f.own) {
		return nil, inUse(path)
	}
	switch locked, err := f.file.TryLock(); {
	case err != nil:
		return nil, errors.Join(fmt.Errorf("lock the data folder: %w", err), f.unlock())
	case !locked:
		return nil, errors.Join(inUse(path), f.unlock())
	}
	return f, nil
}

func folderLock(path string) *flock.Flock { return flock.New(path, flock.SetFlag(os.O_RDONLY)) }

// take reports false only if another process has the lock, and not where there can be none.
func take(lock *flock.Flock) bool {
	locked, err := lock.TryLock()
	return locked || err != nil
}

func inUse(path string) error {
	return fmt.Errorf("the data folder %s is %w. Stop that one first, or choose another folder with --data", path, errInUse)
}

func (f *folder) unlock() error { return errors.Join(f.file.Unlock(), f.own.Unlock()) }

// CheckFree returns an error if another process has the data folder. It makes nothing.
func CheckFree(dir string) error {
	path, err := filepath.Abs(dir)
	if err != nil {
		return fmt.Errorf("find the data folder %s: %w", dir, err)
	}
	if exists(filepath.Join(path, lockFile)) {
		f, err := lockFolder(path)
		if err != nil {
			return Config{Dir: path}.advised(err)
		}
		return f.unlock()
	}
	own := folderLock(path)
	if !take(own) {
		return inUse(path)
	}
	return own.Unlock()
}
