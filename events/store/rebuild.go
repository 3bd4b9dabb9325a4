package store

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// restoringFile is in a folder from a rebuild's first step until its last write is on disk.
const restoringFile = "restore-in-progress"

func restoring(dir string) bool { return exists(filepath.Join(dir, restoringFile)) }

// Contents are all that a log is made from.
type Contents struct {
	Secrets []Secret
	// Records yields Count records in log order.
	Records iter.Seq2[events.Record, error]
	Count   int
}

// Rebuild is RebuildFrom for contents that are at hand.
func (c Config) Rebuild(ctx context.Context, contents Contents) error {
	return c.RebuildFrom(ctx, func() (Contents, error) { return contents, nil })
}

// RebuildFrom makes a log where there is none. From before gather is called until
// the log is whole, the place is marked so that nothing opens it, and only another
// rebuild may use it. If gather refuses, the place is left as it was found.
func (c Config) RebuildFrom(ctx context.Context, gather func() (Contents, error)) error {
	s := &Store{log: c.Log}
	rebuild := s.rebuildFolder
	if c.Cluster.URL != "" {
		rebuild = s.rebuildCluster
	}
	return errors.Join(rebuild(ctx, c, gather), s.Close())
}

// CheckEmpty refuses a folder that Rebuild would refuse. It makes nothing.
func CheckEmpty(dir string) error {
	if err := CheckFree(dir); err != nil {
		return err
	}
	return checkEmpty(dir)
}

// These are folders within a data folder.
const (
	// BackupsDir is the usual place of a site's own backups.
	BackupsDir = "backups"
	// SnapshotDir holds a cache of the projections, which is no part of the stored data.
	SnapshotDir = "snapshot"
)

// besideTheLog is what may be left in a folder that has lost its log, and what
// systems put in a folder or a disk that a person would call empty.
var besideTheLog = []string{lockFile, socketDir, BackupsDir, SnapshotDir, "lost+found", ".DS_Store", "desktop.ini"}

// used is false only where a first start was killed before it had stored anything.
func used(dir string) bool {
	errStored := errors.New("something is stored")
	refuse := func(streamfiles.Message, bool) error { return errStored }
	in, err := Config{}.inspect(context.Background(), dir, refuse, refuse)
	return err != nil || !in.blank()
}

// TakesRestore reports whether a folder holds nothing that a rebuild would refuse.
func TakesRestore(dir string) bool { return checkEmpty(dir) == nil }

func checkEmpty(dir string) error {
	if !exists(dir) || restoring(dir) {
		return nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("read the data folder: %w", err)
	}
	for _, entry := range entries {
		if !slices.Contains(besideTheLog, entry.Name()) && (entry.Name() != streamfiles.Root && entry.Name() != markFile || used(dir)) {
			return fmt.Errorf("the folder %s is not empty: it holds %s, and nothing is ever written over. Name a new folder", dir, entry.Name())
		}
	}
	return nil
}

// claimFolder locks an empty folder and marks it. Undo takes away whatever that has made.
func (s *Store) claimFolder(dir string) (undo func() error, err error) {
	if err := CheckEmpty(dir); err != nil {
		return nil, err
	}
	flag := filepath.Join(dir, restoringFile)
	made := slices.DeleteFunc([]string{flag, filepath.Join(dir, lockFile), dir}, exists)
	if s.folder, err = lockFolder(dir); err != nil {
		return nil, err
	}
	s.place = s.folder.path
	if err := checkEmpty(s.place); err != nil {
		return nil, err
	}
	if err := errors.Join(os.WriteFile(flag, nil, 0o600), SyncDir(s.place)); err != nil {
		return nil, fmt.Errorf("write to the data folder: %w", err)
	}
	s.folder.warnOfOwner(s.log)
	return func() error {
		err := s.folder.unlock()
		for _, path := range made {
			err = errors.Join(err, os.Remove(path))
		}
		return err
	}, nil
}

func (s *Store) rebuildFolder(ctx context.Context, c Config, gather func() (Contents, error)) error {
	undo, err := s.claimFolder(c.Dir)
	if err != nil {
		return c.advised(err)
	}
	contents, err := gather()
	if err != nil {
		return errors.Join(err, unlessStopped(ctx, undo))
	}
	if err := os.RemoveAll(filepath.Join(s.place, streamfiles.Root)); err != nil {
		return err
	}
	if err := s.startServer(false); err != nil {
		return err
	}
	if err := s.createStreams(ctx, 1, false); err != nil {
		return err
	}
	if err := s.load(ctx, contents, c.Progress); err != nil {
		return err
	}
	s.stopServer()
	if err := syncTree(s.place); err != nil {
		return fmt.Errorf("put the data on disk: %w", err)
	}
	// Without a sync for each, an acknowledgement did not promise a write.
	reached := mark{records: Seq(contents.Count), secrets: Seq(len(contents.Secrets))}
	for files, last := range map[streamfiles.Stream]Seq{logFiles(s.place): reached.records, secretFiles(s.place): reached.secrets} {
		written, err := files.Survey(ctx, last, c.Progress, func(streamfiles.Message, bool) error { return nil })
		if err != nil {
			return err
		}
		if len(written.Faults) > 0 {
			return fmt.Errorf("the disk did not keep what was written to %s: %s", s.place, written.Faults[0])
		}
	}
	if s.markWriter, err = openMarkWriter(s.place, reached); err != nil {
		return err
	}
	return errors.Join(os.Remove(filepath.Join(s.place, restoringFile)), SyncDir(s.place))
}

// unlessStopped keeps the mark of a rebuild that was interrupted, so that no empty club starts in its place.
func unlessStopped(ctx context.Context, undo func() error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return undo()
	}
}

func (s *Store) rebuildCluster(ctx context.Context, c Config, gather func() (Contents, error)) error {
	if err := s.connectCluster(c.Cluster); err != nil {
		return err
	}
	wipe := func() error { return throughElection(ctx, s.clearCluster) }
	if err := wipe(); err != nil {
		return err
	}
	err := throughElection(ctx, func(ctx context.Context) error { return s.createStreams(ctx, s.replicas(c.Cluster), true) })
	if err != nil {
		return err
	}
	contents, err := gather()
	if err != nil {
		return errors.Join(err, unlessStopped(ctx, wipe))
	}
	if err := s.load(ctx, contents, c.Progress); err != nil {
		return err
	}
	finished := s.stream.CachedInfo().Config
	delete(finished.Metadata, restoringKey)
	return throughElection(ctx, func(ctx context.Context) error {
		_, err := s.js.UpdateStream(ctx, finished)
		return err
	})
}

// clearCluster removes what an interrupted restore has left, and refuses any other data.
func (s *Store) clearCluster(ctx context.Context) error {
	var present []string
	interrupted := false
	for _, name := range []string{streamName, secretsStream} {
		stream, err := s.js.Stream(ctx, name)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			continue
		}
		if err != nil {
			return fmt.Errorf("look for data at %s: %w", s.place, err)
		}
		info := stream.CachedInfo()
		if interrupted = interrupted || info.Config.Metadata[restoringKey] != ""; !interrupted && info.State.LastSeq > 0 {
			return fmt.Errorf("the stream %s at %s is not empty, and nothing is ever written over. Restore before any site is started there", name, s.place)
		}
		present = append(present, name)
	}
	// The log holds the note that the restore was interrupted, so it goes last.
	for _, name := range slices.Backward(present) {
		if err := s.js.DeleteStream(ctx, name); err != nil {
			return fmt.Errorf("remove what an interrupted restore left: %w", err)
		}
	}
	return nil
}
