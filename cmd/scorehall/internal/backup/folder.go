package backup

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events/store"
)

const nameLayout = "scorehall-20060102-150405.000Z.backup"

var ownName = regexp.MustCompile(`^scorehall-\d{8}-\d{6}\.\d{3}Z\.backup$`)

// An Entry is a file that a keeper made. Its header is zero if that can't be read.
type Entry struct {
	Header
	Path string
}

// List returns the backups that keepers made in dir, those that hold the most
// first. Their dates only break ties, because a clock may have been wrong.
func List(dir string) (entries []Entry) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if path := filepath.Join(dir, file.Name()); ownName.MatchString(file.Name()) {
			header, _ := readHeader(path)
			entries = append(entries, Entry{Header: header, Path: path})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Records-a.Records, b.Made.Compare(a.Made)) })
	return entries
}

// SaveIn makes an automatic backup in dir.
func SaveIn(ctx context.Context, log store.Reader, dir string, progress store.Progress) (path string, made Header, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", Header{}, err
	}
	snapshot, err := Take(ctx, log)
	if err != nil {
		return "", Header{}, err
	}
	path = freeName(dir, snapshot.Made)
	return path, snapshot.Header, snapshot.Save(ctx, path, progress)
}

// freeName is the path for a backup made at a time, or just after it if a clock has told that time before.
func freeName(dir string, made time.Time) string {
	for ; ; made = made.Add(time.Millisecond) {
		path := filepath.Join(dir, made.Format(nameLayout))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// Partials are the files that are being written, or that a crash left half written.
func Partials(dir string) (paths []string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, partialPrefix) && strings.HasSuffix(name, partialSuffix) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

func removeOldPartials(dir string) {
	for _, path := range Partials(dir) {
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()).Abs() > time.Hour {
			_ = os.Remove(path)
		}
	}
}
