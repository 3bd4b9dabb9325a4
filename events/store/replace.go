package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

const (
	// replacingDir is a whole data folder within the real one, whose log is to take the place of the real one's.
	replacingDir = "replacing"
	// replacedDir is the old log, once it has been moved in there. From that moment the new one counts.
	replacedDir = "replaced"
)

// currentFiles is the folder whose files are the log. That is dir, unless a replacement was cut off between its two renames.
func currentFiles(dir string) string {
	staged := filepath.Join(dir, replacingDir)
	if !exists(filepath.Join(dir, streamfiles.Root)) && exists(filepath.Join(staged, replacedDir)) {
		return staged
	}
	return dir
}

// settleReplacement finishes one whose new log counts, and drops any other.
func (f *folder) settleReplacement() error {
	staged := filepath.Join(f.path, replacingDir)
	if !exists(staged) {
		return nil
	}
	if currentFiles(f.path) == staged {
		if err := os.Rename(filepath.Join(staged, streamfiles.Root), filepath.Join(f.path, streamfiles.Root)); err != nil {
			return err
		}
	}
	if err := SyncDir(f.path); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(staged), SyncDir(f.path))
}

// A Held data folder is locked against every other process, and read as plain files.
type Held struct {
	Reader
	config Config
	folder *folder
}

// Hold locks a data folder that has a whole log.
func (c Config) Hold(ctx context.Context) (_ *Held, err error) {
	if c.Existing = true; !holdsData(c.Dir) {
		return nil, c.checkNew()
	}
	h := &Held{config: c}
	if h.folder, err = c.takeFolder(); err != nil {
		return nil, c.advised(err)
	}
	if h.Reader, err = c.openFiles(ctx); err != nil {
		return nil, errors.Join(err, h.Close())
	}
	return h, nil
}

// Replace puts other contents in place of the log and the secrets, and removes the old
// files. It is the one way in which a stored record ever changes. The number of records must stay.
func (h *Held) Replace(ctx context.Context, contents Contents) (err error) {
	staged := h.config
	staged.Dir = filepath.Join(h.folder.path, replacingDir)
	err = staged.Rebuild(ctx, contents)
	if err == nil {
		err = h.swap(mark{records: Seq(contents.Count), secrets: Seq(len(contents.Secrets))})
	}
	if err = errors.Join(err, h.folder.settleReplacement()); err != nil {
		return fmt.Errorf("replace the log: %w", err)
	}
	h.Reader, err = h.config.openFiles(ctx)
	return err
}

// swap first removes the snapshot, which was made from the old records, and lowers the mark.
// That may lag behind the old secrets, but must not be ahead of the new.
func (h *Held) swap(reached mark) error {
	if err := os.RemoveAll(filepath.Join(h.folder.path, SnapshotDir)); err != nil {
		return err
	}
	lowered, err := openMarkWriter(h.folder.path, reached)
	if err = errors.Join(err, lowered.close()); err != nil {
		return err
	}
	return os.Rename(filepath.Join(h.folder.path, streamfiles.Root), filepath.Join(h.folder.path, replacingDir, replacedDir))
}

// Close unlocks the folder.
func (h *Held) Close() error { return h.folder.unlock() }

// IsOwn reports whether a name in a data folder is one of the store's.
func IsOwn(name string) bool {
	switch name {
	case streamfiles.Root, markFile, lockFile, socketDir, replacingDir, SnapshotDir:
		return true
	}
	return false
}
