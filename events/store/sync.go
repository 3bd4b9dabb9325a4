package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// syncTree puts all of JetStream's files on disk, and the folder's own name.
func syncTree(dir string) error {
	err := filepath.WalkDir(filepath.Join(dir, streamfiles.Root), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return SyncDir(path)
		default:
			return syncFile(path)
		}
	})
	_ = SyncDir(filepath.Dir(dir)) // The folder above may not be ours to read.
	return errors.Join(err, SyncDir(dir))
}

func syncFile(path string) error { return syncOpened(os.OpenFile(path, os.O_RDWR, 0)) }

// SyncDir puts the names in a folder on disk, so that they outlast a power cut.
// Windows has no way to ask for that.
func SyncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	if err := syncOpened(os.Open(dir)); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil // Nor have some network drives.
}

func syncOpened(file *os.File, err error) error {
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// syncStream puts a stream's records on disk. It takes every file, because a batch may have filled several.
func syncStream(f streamfiles.Stream) error {
	blocks, err := f.Blocks()
	for _, b := range blocks {
		err = errors.Join(err, syncFile(b.Path))
	}
	return err
}

// settle readies an undamaged stream for JetStream. Bytes past the last whole
// message, and past the mark, are a write that a power cut or a full disk
// interrupted. It was never acknowledged, so it is cut off. A write that a crash
// left whole but unsynced is synced, since pages are about to show it.
func settle(s *streamfiles.Survey) error {
	for _, torn := range s.Tail {
		if err := os.Truncate(torn.Path, int64(torn.At)); err != nil {
			return fmt.Errorf("drop an unfinished write: %w", err)
		}
	}
	return syncStream(s.Stream)
}
