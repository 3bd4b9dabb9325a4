package backup

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	// kept is how many automatic backups a folder holds.
	kept       = 14
	nameLayout = "scorehall-20060102-150405.000Z.backup"
)

var ownName = regexp.MustCompile(`^scorehall-\d{8}-\d{6}\.\d{3}Z\.backup$`)

// List returns the paths of the backups that a keeper made in dir, the newest first.
func List(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range slices.Backward(entries) {
		if ownName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// prune removes the oldest backups. It is told the newest, because a clock that
// was set back would make that one look old.
func prune(dir, newest string) (err error) {
	older := slices.DeleteFunc(List(dir), func(path string) bool { return path == newest })
	for _, old := range older[min(len(older), kept-1):] {
		err = errors.Join(err, os.Remove(old))
	}
	return err
}

// removePartials removes the files that a crash left half written.
func removePartials(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		info, err := entry.Info()
		if name := entry.Name(); err == nil && strings.HasPrefix(name, ".scorehall-") && strings.HasSuffix(name, partialSuffix) &&
			time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}
