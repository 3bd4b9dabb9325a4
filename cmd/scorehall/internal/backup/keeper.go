package backup

import (
	"context"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/views/backups"
)

const (
	kept = 14
	day  = 24 * time.Hour
	// retryAfter is the wait after a failure.
	retryAfter = 5 * time.Minute
	// A laptop's timers stop while it sleeps, so the keeper looks at the clock instead.
	lookEvery = time.Second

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

// A Keeper backs a site up daily, and after each finalised competition.
type Keeper struct {
	desk *commands.Desk
	log  *slog.Logger

	// working is held for the length of a backup.
	working sync.Mutex

	mu     sync.Mutex
	status backups.Status
	// tried is how far the log had come at the latest attempt.
	tried store.Seq
}

// NewKeeper goes on from the backups that are in dir.
func NewKeeper(desk *commands.Desk, dir string, log *slog.Logger) *Keeper {
	if full, err := filepath.Abs(dir); err == nil {
		dir = full
	}
	k := &Keeper{desk: desk, log: log, status: backups.Status{Dir: dir}}
	for _, path := range List(dir) {
		if newest, err := ReadHeader(path); err == nil {
			k.status.Made, k.status.Records = newest.Made, newest.Records
			// A log that was restored or salvaged may be shorter than its newest backup.
			k.tried = min(store.Seq(newest.Records), desk.Hall.Folded())
			break
		}
	}
	return k
}

// Status says how the latest backups went.
func (k *Keeper) Status() backups.Status {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.status
}

// Start makes backups as they fall due, until stop is called.
func (k *Keeper) Start(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { k.run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (k *Keeper) run(ctx context.Context) {
	for look := time.Tick(lookEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-look:
		}
		if k.due(time.Now().Round(0)) {
			k.BackUp(ctx)
		}
	}
}

func (k *Keeper) due(now time.Time) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case k.desk.Hall.Folded() == 0:
		// An empty log has nothing to lose, and its backups would push out real ones.
		return false
	case k.desk.Hall.Finalised() > k.tried:
		return true
	case k.status.Failure != "":
		return now.Sub(k.status.Failed).Abs() >= retryAfter
	default:
		return now.Sub(k.status.Made).Abs() >= day
	}
}

// BackUp makes a backup now. Status tells how it went.
func (k *Keeper) BackUp(ctx context.Context) {
	k.working.Lock()
	defer k.working.Unlock()
	dir, reached := k.Status().Dir, k.desk.Hall.Folded()
	made, err := k.save(ctx, dir)
	if ctx.Err() != nil {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.tried = reached
	if err != nil {
		k.status.Failed, k.status.Failure = time.Now(), err.Error()
		k.log.Error("the backup failed, and will be tried again in five minutes", "folder", dir, "cause", err)
		return
	}
	k.status = backups.Status{Dir: dir, Made: made.Made, Records: made.Records}
	k.log.Info("backed up", "folder", dir, "records", made.Records)
}

func (k *Keeper) save(ctx context.Context, dir string) (Header, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return Header{}, err
	}
	sweep(dir)
	snapshot, err := Take(ctx, k.desk.Store)
	if err != nil {
		return Header{}, err
	}
	path := filepath.Join(dir, snapshot.Made.Format(nameLayout))
	if err := snapshot.Save(ctx, path, nil); err != nil {
		return Header{}, err
	}
	// A clock that was set back must not make the new one look the oldest.
	older := slices.DeleteFunc(List(dir), func(other string) bool { return other == path })
	for _, old := range older[min(len(older), kept-1):] {
		if err := os.Remove(old); err != nil {
			k.log.Warn("an old backup could not be removed", "cause", err)
		}
	}
	return snapshot.Header, nil
}

// sweep removes the files that a crash left half written.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		info, err := entry.Info()
		if name := entry.Name(); err == nil && strings.HasPrefix(name, ".scorehall-") && strings.HasSuffix(name, partialSuffix) &&
			time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}

// Download returns a new backup and a name for it. It is made as it is read, so
// it needs no room on the disk.
func (k *Keeper) Download(ctx context.Context) (name string, body io.ReadCloser, err error) {
	snapshot, err := Take(ctx, k.desk.Store)
	if err != nil {
		return "", nil, err
	}
	body, feed := io.Pipe()
	go func() { feed.CloseWithError(snapshot.Write(ctx, feed, nil)) }()
	return snapshot.Made.Format(nameLayout), body, nil
}
