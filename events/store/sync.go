package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// syncTree puts all of JetStream's files on disk, and the folder's own name.
func syncTree(dir string) error {
	err := filepath.WalkDir(filepath.Join(dir, jetStreamDir), func(path string, entry fs.DirEntry, err error) error {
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

// sync puts a stream's records on disk. It takes every file, because a batch may have filled several.
func (f streamFiles) sync() error {
	blocks, err := f.blocks()
	for _, b := range blocks {
		err = errors.Join(err, syncFile(b.path))
	}
	return err
}
