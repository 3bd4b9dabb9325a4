package backup

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// A Snapshot is the log as far as one position, while play goes on past it.
type Snapshot struct {
	Header
	log     store.Reader
	secrets []store.Secret
}

// Take fixes what a backup will hold. A secret is stored before the record that
// names it, so secrets read after the log's length are all that its records need.
func Take(ctx context.Context, log store.Reader) (*Snapshot, error) {
	last, err := log.LastOnceLed(ctx)
	if err != nil {
		return nil, err
	}
	secrets, err := log.Secrets(ctx)
	if err != nil {
		return nil, err
	}
	header := Header{Format: format, Made: time.Now().UTC().Truncate(time.Millisecond), Secrets: len(secrets), Records: int(last)}
	if last > 0 {
		r, err := log.Read(ctx, last)
		if err != nil {
			return nil, err
		}
		header.Last = r.ID
	}
	return &Snapshot{Header: header, log: log, secrets: secrets}, nil
}

// Write checks every chain as it goes, so a log that has rotted on disk never
// becomes a backup that pushes a good one out.
func (s *Snapshot) Write(ctx context.Context, to io.Writer, progress store.Progress) error {
	sum := sha256.New()
	buffered := bufio.NewWriterSize(io.MultiWriter(to, sum), 64<<10)
	lines := gzip.NewWriter(buffered)
	encoder := json.NewEncoder(lines)
	err := encoder.Encode(s.Header)
	for _, secret := range s.secrets {
		err = errors.Join(err, encoder.Encode(secretLine(secret)))
	}
	if err != nil {
		return err
	}
	chains := map[events.Subject]events.Chain{}
	err = s.log.Scan(ctx, store.Seq(s.Records), func(seq store.Seq, line []byte) error {
		r, err := events.ParseRecord(line)
		if err == nil {
			chains[r.Subject], err = chains[r.Subject].Add(r)
		}
		if err != nil {
			return fmt.Errorf("record %d of the log can't be backed up: %w", seq, err)
		}
		progress.Report("Backing up", int64(seq), int64(s.Records))
		_, err = lines.Write(append(line, '\n'))
		return err
	})
	if err != nil {
		return err
	}
	if err := cmp.Or(lines.Close(), buffered.Flush()); err != nil {
		return err
	}
	_, err = to.Write(seal(sum.Sum(nil)))
	return err
}

// These begin and end the name of a file that is still being written.
const (
	partialPrefix = ".scorehall-"
	partialSuffix = ".partial"
)

// Save writes a file that only its owner can read. It gets its name once it is
// whole and on disk.
func (s *Snapshot) Save(ctx context.Context, path string, progress store.Progress) error {
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, partialPrefix+"*"+partialSuffix)
	if cause, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("no file can be made in %s: %w", dir, cause.Err)
	} else if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := cmp.Or(s.Write(ctx, file, progress), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	return store.SyncDir(dir)
}
