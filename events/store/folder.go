package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// holdsData reports whether a folder has, or is meant to have, any of a log's files.
func holdsData(dir string) bool {
	return exists(filepath.Join(dir, streamfiles.Root)) || exists(filepath.Join(dir, markFile)) || restoring(dir)
}

// checkNew says whether a log may be made at a place that has none.
func (c Config) checkNew() error {
	if c.BeforeNew != nil {
		if err := c.BeforeNew(); err != nil {
			return err
		}
	}
	switch {
	case !c.Existing:
		return nil
	case c.Cluster.URL != "":
		return fmt.Errorf("there is no Scorehall data at %s", c.Cluster)
	}
	return fmt.Errorf("there is no Scorehall data in %s. Name the data folder with --data", c.Dir)
}

// takeFolder locks the folder, and settles a purge that was cut off there.
func (c Config) takeFolder() (*folder, error) {
	f, err := lockFolder(c.Dir)
	if err != nil {
		return nil, err
	}
	f.warnOfOwner(c.Log)
	if err := f.settleReplacement(); err != nil {
		return nil, errors.Join(fmt.Errorf("tidy up after a purge: %w", err), f.unlock())
	}
	return f, nil
}

// openFolder reads and checks all the data before JetStream may touch it, so a
// start that fails leaves the folder as it was.
func (s *Store) openFolder(ctx context.Context, c Config) (err error) {
	if !holdsData(c.Dir) {
		if err := c.checkNew(); err != nil {
			return err
		}
	}
	if s.folder, err = c.takeFolder(); err != nil {
		return err
	}
	s.place = s.folder.path
	in, err := c.inspect(ctx, s.place, func(m streamfiles.Message, unbroken bool) error {
		if !unbroken || c.Fold == nil {
			return nil
		}
		return s.fold(c.Fold, m.Seq, m.Data)
	}, func(streamfiles.Message, bool) error { return nil })
	if err != nil {
		return err
	}
	if faults := in.faults(); len(faults) > 0 && !in.unused() {
		return s.damaged(faults...)
	}
	if c.Folded != nil {
		if err := c.Folded(); err != nil {
			return err
		}
	}
	if in.unused() {
		if err := c.checkNew(); err != nil {
			return err
		}
		return s.createFolder(ctx)
	}
	if !in.marked {
		s.log.Warn("the file " + markFile + " was missing or damaged, and is written afresh. All that is in the folder is whole")
	}
	if err := errors.Join(settle(in.log), settle(in.secrets)); err != nil {
		return err
	}
	staging := in.log.Staging()
	if err := s.startServer(true); err != nil {
		return err
	}
	if err := s.findStreams(ctx); err != nil {
		return err
	}
	state := s.stream.CachedInfo().State
	if staging && state.Msgs == state.LastSeq {
		// Follow will read what JetStream has added.
		in.log.Last = max(in.log.Last, Seq(state.LastSeq))
	}
	// Where the mark was lost, JetStream's index may still know of a cut tail.
	if in.log.End(Seq(state.LastSeq)); Seq(state.Msgs) != in.log.Last {
		return s.damaged(fmt.Sprintf("its files hold %d records, and JetStream finds %d", in.log.Last, state.Msgs))
	}
	if s.markWriter, err = openMarkWriter(s.place, mark{records: in.log.Length, secrets: in.secrets.Length}); err != nil || in.log.Lost == 0 {
		return err
	}
	return s.damaged(in.log.Faults...)
}

// createFolder starts over from whatever an interrupted first start has left.
// The mark comes last, and from then on a missing log is damage.
func (s *Store) createFolder(ctx context.Context) (err error) {
	s.folder.fresh = true
	if err := errors.Join(os.RemoveAll(logFiles(s.place).Dir), os.RemoveAll(secretFiles(s.place).Dir)); err != nil {
		return err
	}
	if err := s.startServer(true); err != nil {
		return err
	}
	if err := s.createStreams(ctx, 1, false); err != nil {
		return err
	}
	if err := syncTree(s.place); err != nil {
		return err
	}
	s.markWriter, err = openMarkWriter(s.place, mark{})
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
