package backup

import (
	"context"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/views/backups"
)

const (
	day = 24 * time.Hour
	// retryAfter is the wait after a failure.
	retryAfter = 5 * time.Minute
	// A laptop's timers stop while it sleeps, so the keeper looks at the clock instead.
	pollInterval = time.Second
)

// A Keeper backs a site up daily, and after each finalised competition.
type Keeper struct {
	service *commands.Service
	log     *slog.Logger

	// working is held for the length of a backup.
	working sync.Mutex
	// ends remembers what readEnd has found.
	ends map[Entry]Header

	mu     sync.Mutex
	status backups.Status
	// tried is how far the log had come at the latest attempt.
	tried store.Seq
}

// NewKeeper goes on from this log's backups in dir.
func NewKeeper(ctx context.Context, service *commands.Service, dir string, log *slog.Logger) *Keeper {
	if full, err := filepath.Abs(dir); err == nil {
		dir = full
	}
	k := &Keeper{service: service, log: log, status: backups.Status{Dir: dir}, ends: map[Entry]Header{}}
	found := List(dir)
	for _, e := range found {
		if k.owns(ctx, e) {
			k.status.Made, k.status.Records, k.tried = e.Made, e.Records, store.Seq(e.Records)
			return k
		}
	}
	if len(found) > 0 {
		log.Warn("none of the backups is of this log, and they are left as they are. If the club should have more games, stop and restore one", "folder", dir)
	}
	return k
}

// owns reports a backup of this log. When in doubt, it is not one.
func (k *Keeper) owns(ctx context.Context, e Entry) bool {
	end, known := k.ends[e]
	if !known {
		end, _ = readEnd(e.Path)
		k.ends[e] = end
	}
	within, _ := end.within(ctx, k.service.Store)
	return within && end.Last != ""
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
	for poll := time.Tick(pollInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-poll:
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
	case k.service.Hall.Folded() == 0:
		return false
	case k.service.Hall.Officials.Finalised() > k.tried:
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
	dir, reached := k.Status().Dir, k.service.Hall.Folded()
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
	removeOldPartials(dir)
	path, made, err := SaveIn(ctx, k.service.Store, dir, nil)
	if err == nil {
		k.prune(ctx, dir, path)
	}
	return made, err
}

// prune spares the newest by name, since older ones may hold as much and carry later dates.
func (k *Keeper) prune(ctx context.Context, dir, newest string) {
	own := slices.DeleteFunc(List(dir), func(e Entry) bool { return !k.owns(ctx, e) })
	for _, old := range expired(own) {
		if old.Path == newest {
			continue
		}
		if err := os.Remove(old.Path); err != nil {
			k.log.Warn("an old backup could not be removed", "cause", err)
		}
		delete(k.ends, old)
	}
}

// Download returns a new backup and a name for it. It is made as it is read, so
// it needs no room on the disk.
func (k *Keeper) Download(ctx context.Context) (name string, body io.ReadCloser, err error) {
	snapshot, err := Take(ctx, k.service.Store)
	if err != nil {
		return "", nil, err
	}
	body, feed := io.Pipe()
	go func() { feed.CloseWithError(snapshot.Write(ctx, feed, nil)) }()
	return snapshot.Made.Format(nameLayout), body, nil
}
