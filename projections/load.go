package projections

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// While a site runs, it looks this often whether there are enough new records to be worth a snapshot.
const (
	snapshotPace    = time.Minute
	snapshotRecords = 1000
)

// An origin is where a hall was loaded from.
type origin struct {
	config store.Config
	// awaited is the snapshot until the log has been read as far as it goes. Those records are only summed.
	awaited *savedHall
	// retold has the result of telling its outcomes to the subscribers, which goes on
	// meanwhile. Until that has been taken, the changes of later records wait in untold.
	retold chan error
	untold []func()
	// resumed is how far the snapshot went, and ignored why there was none.
	resumed store.Seq
	ignored error
}

// Load opens a log and folds it, and then keeps following it. With a snapshot, the records that
// it covers are checked by their sum, and the others by their chains. A data folder is folded before
// anything in it is changed. The caller closes the hall, and then the store.
func Load(ctx context.Context, config store.Config) (*Hall, *store.Store, error) {
	saved, err := readSnapshot(config.Dir)
	if err == nil {
		h, log, failed := load(ctx, origin{config: config, awaited: saved, resumed: saved.Last})
		if err = failed; !errors.Is(err, errUnusable) {
			return h, log, err
		}
	}
	return load(ctx, origin{config: config, ignored: err})
}

func load(ctx context.Context, from origin) (_ *Hall, _ *store.Store, err error) {
	h := newHall()
	h.origin = from
	h.told.begin()
	config := from.config
	config.Fold, config.Lent, config.Folded = h.fold, h.resumed, func() error { return h.reaches(h.Folded()) }
	if h.log, err = config.Open(ctx); err != nil {
		return nil, nil, err
	}
	if err := h.follow(ctx, config.Progress); err != nil {
		return nil, nil, errors.Join(err, h.log.Close())
	}
	if err := h.awaitRetelling(); err != nil {
		h.Close()
		return nil, nil, errors.Join(fmt.Errorf("%w can't be used: %w", errUnusable, err), h.log.Close())
	}
	return h, h.log, nil
}

// Detached returns a hall that has no log under it, and the function that feeds
// it. It shows whether records could be read at start-up.
func Detached() (*Hall, func(store.Seq, []byte) error) {
	h := newHall()
	return h, h.fold
}

// reaches refuses a log that ends before the snapshot does.
func (o *origin) reaches(last store.Seq) error {
	if last < o.resumed {
		return errOtherLog
	}
	return nil
}

// resume is told of each record that the snapshot covers, once that is summed. After the last, the snapshot takes their place.
func (h *Hall) resume(seq store.Seq) error {
	saved := h.awaited
	if seq == 1 {
		h.retold = make(chan error, 1)
		go func() { h.retold <- h.retell(saved) }()
	}
	if seq < saved.Last {
		return nil
	}
	if h.awaited = nil; h.sum.Sum64() != saved.Sum {
		return errOtherLog
	}
	if err := h.restore(saved); err != nil {
		// The cause is only text, or the reader might try this half-filled hall again.
		return fmt.Errorf("%w can't be used: %s", errUnusable, err.Error())
	}
	return nil
}

func (h *Hall) awaitRetelling() error {
	h.folding.Lock()
	defer h.folding.Unlock()
	if h.retold == nil {
		return nil
	}
	err := <-h.retold
	for _, publish := range h.untold {
		publish()
	}
	h.retold, h.untold = nil, nil
	return err
}

// revisit reads a subject's records. No request's end stops it, since others may be waiting for the same game.
func (h *Hall) revisit(mark bookmark, visit func(events.Record, store.Seq) error) error {
	if h.log == nil {
		return h.config.Revisit(context.Background(), mark.Subject, mark.First, mark.N, visit)
	}
	return h.log.Revisit(context.Background(), mark.Subject, mark.First, mark.N, visit)
}

// KeepSnapshots saves a loaded hall in its data folder now and then, and once more when stop is called.
func (h *Hall) KeepSnapshots() (stop func()) {
	if h.ignored != nil && h.Folded() > 0 {
		h.config.Log.Info("the whole log was read, and a new snapshot will make the next start quick", "cause", reasonIn(h.ignored))
	}
	written, failing := h.resumed, false
	write := func(saved *savedHall, err error) {
		// A data folder that has gone must not be made again, nor a full disk be filled further.
		if saved.Last == written || h.log.Writable() != nil {
			return
		}
		if err == nil {
			err = saved.write(h.config.Dir)
		}
		if err == nil {
			written = saved.Last
		} else if !failing {
			h.config.Log.Warn("no snapshot could be saved. Nothing is lost, but the next start may be slow", "cause", err)
		}
		failing = err != nil
	}
	// The first takes the longest to copy, so that is done before any move can wait for it.
	first, err := h.save()
	stopping := make(chan struct{})
	var keeping sync.WaitGroup
	keeping.Go(func() {
		if h.ignored != nil {
			write(first, err)
		}
		for tick := time.Tick(snapshotPace); ; {
			select {
			case <-stopping:
				write(h.save())
				return
			case <-tick:
				if h.Folded() >= written+snapshotRecords {
					write(h.save())
				}
			}
		}
	})
	return func() {
		close(stopping)
		keeping.Wait()
	}
}

// reasonIn leaves out the record at which a snapshot proved to be another log's, since nothing is wrong with that record.
func reasonIn(ignored error) error {
	if errors.Is(ignored, errOtherLog) {
		return errOtherLog
	}
	return ignored
}
