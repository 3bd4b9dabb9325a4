package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

// A File is a backup whose seal holds.
type File struct {
	Header
	Keys []store.Secret

	path string
}

// readHeader reads a backup's first line, and checks nothing after it.
func readHeader(path string) (header Header, err error) {
	err = readLines(path, func(lines *bufio.Scanner) error {
		header, err = scanHeader(lines)
		return err
	})
	return header, err
}

// Is reports whether the file begins as a backup does.
func Is(path string) bool {
	_, err := readHeader(path)
	return err == nil
}

// Open checks a backup's seal, and reads its secrets.
func Open(path string) (*File, error) {
	f := &File{path: path}
	// The header comes first, since a newer format may be sealed in another way.
	if _, err := readHeader(path); err != nil {
		return nil, err
	}
	if err := checkSeal(path); err != nil {
		return nil, err
	}
	return f, f.readKeys()
}

// KeysOf returns as many of a backup's secrets as can be read, even if its seal is broken.
func KeysOf(path string) []store.Secret {
	f := &File{path: path}
	_ = f.readKeys()
	return f.Keys
}

func (f *File) readKeys() error {
	return readLines(f.path, func(lines *bufio.Scanner) (err error) {
		if f.Header, err = scanHeader(lines); err != nil {
			return err
		}
		for range f.Secrets {
			var secret secretLine
			if !lines.Scan() || json.Unmarshal(lines.Bytes(), &secret) != nil || secret.Name == "" {
				return errors.New("one of its secrets is unreadable")
			}
			f.Keys = append(f.Keys, store.Secret(secret))
		}
		return nil
	})
}

// Check folds the records as a start-up would, so that nothing is restored
// which this version could not then open.
func (f *File) Check(ctx context.Context, progress store.Progress) error {
	_, fold := projections.Detached()
	var seq store.Seq
	for r, err := range f.All() {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		seq++
		if err := fold(seq, r.Line); err != nil {
			return fmt.Errorf("record %d of %s can't be used: %w", seq, f.path, err)
		}
		progress.Report("Checking the backup", int64(seq), int64(f.Records))
	}
	return nil
}

// All yields the records in log order.
func (f *File) All() iter.Seq2[events.Record, error] {
	return func(yield func(events.Record, error) bool) {
		err := readLines(f.path, func(lines *bufio.Scanner) error {
			if header, err := scanHeader(lines); err != nil || header != f.Header {
				return errors.New("it has changed since it was checked")
			}
			count := -f.Secrets
			for lines.Scan() {
				if count++; count < 1 {
					continue
				}
				r, err := events.ParseRecord(bytes.Clone(lines.Bytes()))
				if err != nil {
					return fmt.Errorf("record %d: %w", count, err)
				}
				if !yield(r, nil) {
					return nil
				}
			}
			if lines.Err() == nil && count != f.Records {
				return fmt.Errorf("it holds %d records in place of %d", count, f.Records)
			}
			return lines.Err()
		})
		if err != nil {
			yield(events.Record{}, err)
		}
	}
}

var errForeign = errors.New("it is not a Scorehall backup, or its beginning is damaged")

func scanHeader(lines *bufio.Scanner) (h Header, err error) {
	switch {
	case !lines.Scan() || json.Unmarshal(lines.Bytes(), &h) != nil || h.Format < 1:
		return h, errForeign
	case h.Format > format:
		return h, fmt.Errorf("it has format %d, which a newer version of Scorehall wrote", h.Format)
	}
	return h, nil
}

func readLines(path string, read func(*bufio.Scanner) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if unzipped, notGzip := gzip.NewReader(file); notGzip != nil {
		err = errForeign
	} else {
		lines := bufio.NewScanner(unzipped)
		lines.Buffer(nil, events.MaxRecordSize+2)
		err = read(lines)
	}
	if err != nil {
		return fmt.Errorf("%s can't be used: %w", path, err)
	}
	return nil
}

func checkSeal(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	sum := sha256.New()
	if _, err := io.CopyN(sum, file, max(0, info.Size()-sealSize)); err != nil {
		return err
	}
	end, err := io.ReadAll(file)
	if err == nil && !bytes.Equal(end, seal(sum.Sum(nil))) {
		return fmt.Errorf("%s is damaged or cut short: its checksum does not match. Use another backup", path)
	}
	return err
}
