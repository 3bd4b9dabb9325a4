package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

const (
	markFile = "high-water"
	// dataFormat numbers the layout of a data folder, and of a cluster's streams.
	dataFormat = 1
)

// A mark is how far the log and the key store are known to have reached.
// JetStream can't tell a stream whose end was cut off from a shorter one, so
// this is kept outside it.
type mark struct{ records, secrets Seq }

// line has a fixed length, so it can be overwritten in place, even on a full
// disk. Every format begins with the same two words and ends in the checksum.
func (m mark) line() []byte {
	return withChecksum(fmt.Appendf(nil, "scorehall-data %d records %20d secrets %20d", dataFormat, m.records, m.secrets))
}

func withChecksum(text []byte) []byte {
	return fmt.Appendf(bytes.Clone(text), " %08x\n", crc32.ChecksumIEEE(text))
}

// readMark reports false if the mark is absent or damaged, which loses no data.
func readMark(dir string) (m mark, intact bool, err error) {
	line, err := os.ReadFile(filepath.Join(dir, markFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return m, false, fmt.Errorf("read the data folder: %w", err)
	}
	if end := bytes.LastIndexByte(line, ' '); end < 0 || !bytes.Equal(withChecksum(line[:end]), line) {
		return m, false, nil
	}
	var format int
	read, _ := fmt.Sscanf(string(line), "scorehall-data %d records %d secrets %d", &format, &m.records, &m.secrets)
	if format > dataFormat {
		return m, false, newerFormat(dir, format)
	}
	return m, read == 3, nil
}

func newerFormat(place string, format int) error {
	return fmt.Errorf("the data in %s has format %d, which a newer version of Scorehall wrote. It has not been changed: use that version", place, format)
}

// A markWriter keeps the mark up to date. It is written after a record is on disk
// and before the record is acknowledged, but never synced: it is exact after a
// crash, may lag after a power cut, and is never ahead.
type markWriter struct {
	mu      sync.Mutex
	file    *os.File
	reached mark
}

func openMarkWriter(dir string, reached mark) (*markWriter, error) {
	file, err := os.OpenFile(filepath.Join(dir, markFile), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("write to the data folder: %w", err)
	}
	line := reached.line()
	_, err = file.WriteAt(line, 0)
	if err = errors.Join(err, file.Truncate(int64(len(line))), file.Sync(), SyncDir(dir)); err != nil {
		return nil, errors.Join(fmt.Errorf("write to the data folder: %w", err), file.Close())
	}
	return &markWriter{file: file, reached: reached}, nil
}

// raise does nothing in a process that does not hold the folder. A write that
// fails only leaves the mark lagging.
func (w *markWriter) raise(to mark) {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if higher := (mark{max(w.reached.records, to.records), max(w.reached.secrets, to.secrets)}); higher != w.reached {
		w.reached = higher
		_, _ = w.file.WriteAt(higher.line(), 0)
	}
}

func (w *markWriter) close() error {
	if w == nil {
		return nil
	}
	_ = w.file.Sync() // The mark may lag.
	return w.file.Close()
}
