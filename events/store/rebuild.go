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

// restoringFile is in a folder from before a rebuild's first write until after
// its last is on disk.
const restoringFile = "restore-in-progress"

func restoring(dir string) bool { return exists(filepath.Join(dir, restoringFile)) }

// Contents are all that a log is made from.
type Contents struct {
	Secrets []Secret
	// Records yields Count records in log order.
	Records iter.Seq2[events.Record, error]
	Count   int
}

// Rebuild makes a log where there is none. Until it has succeeded, the place is
// marked so that nothing opens it, and only another Rebuild may use it.
func (c Config) Rebuild(ctx context.Context, contents Contents) error {
	s := &Store{log: c.Log}
	rebuild := s.rebuildFolder
	if c.Cluster.URL != "" {
		rebuild = s.rebuildCluster
	}
	return errors.Join(rebuild(ctx, c, contents), s.Close())
}

// CheckEmpty refuses a folder that Rebuild would refuse. It makes nothing.
func CheckEmpty(dir string) error {
	if err := CheckFree(dir); err != nil {
		return err
	}
	return checkEmpty(dir)
}

func checkEmpty(dir string) error {
	if !exists(dir) || restoring(dir) {
		return nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("read the data folder: %w", err)
	}
	for _, entry := range entries {
		// Systems put these in a folder or a disk that a person would call empty.
		if !slices.Contains([]string{lockFile, "lost+found", ".DS_Store", "desktop.ini"}, entry.Name()) {
			return fmt.Errorf("the folder %s is not empty, and nothing is ever written over. Move it aside, or name a new folder", dir)
		}
	}
	return nil
}

func (s *Store) rebuildFolder(ctx context.Context, c Config, contents Contents) (err error) {
	if err := CheckEmpty(c.Dir); err != nil {
		return err
	}
	if s.folder, err = lockFolder(c.Dir); err != nil {
		return err
	}
	s.place = s.folder.path
	if err := checkEmpty(s.place); err != nil {
		return err
	}
	flag := filepath.Join(s.place, restoringFile)
	if err := errors.Join(os.WriteFile(flag, nil, 0o600), SyncDir(s.place)); err != nil {
		return fmt.Errorf("write to the data folder: %w", err)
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
	return errors.Join(os.Remove(flag), SyncDir(s.place))
}

func (s *Store) rebuildCluster(ctx context.Context, c Config, contents Contents) error {
	if err := s.connectCluster(c.Cluster); err != nil {
		return err
	}
	if err := throughElection(ctx, s.clearCluster); err != nil {
		return err
	}
	err := throughElection(ctx, func(ctx context.Context) error { return s.createStreams(ctx, s.replicas(c.Cluster), true) })
	if err != nil {
		return err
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
