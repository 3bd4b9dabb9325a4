package projections

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events/store"
)

const (
	progressPace = 200 * time.Millisecond
	// replayPatience ends a start-up that makes no progress.
	replayPatience = time.Minute
	// freshenPatience is how long a page waits for a log that does not answer.
	freshenPatience = 2 * time.Second
)

// reader is the one goroutine that folds the log, at start-up and ever after.
type reader struct {
	folded   position
	progress signal
	stop     context.CancelFunc
	stopped  chan struct{}
	// failure is set before stopped is closed.
	failure error
}

// follow starts the reader, and waits until it has caught up.
func (h *Hall) follow(ctx context.Context, progress store.Progress) error {
	last, err := h.log.LastOnceLed(ctx)
	if err := cmp.Or(err, h.reaches(last)); err != nil {
		return err
	}
	var following context.Context
	following, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	h.stopped = make(chan struct{})
	go func() {
		defer close(h.stopped)
		h.failure = h.log.Follow(following, h.fold)
	}()
	for moved := time.Now(); h.Folded() < last; {
		before := h.Folded()
		waiting, cancel := context.WithTimeout(ctx, progressPace)
		_ = h.Await(waiting, last)
		cancel()
		if h.Folded() > before {
			moved = time.Now()
		}
		err := cmp.Or(h.Failure(), ctx.Err())
		if err == nil && time.Since(moved) > replayPatience {
			err = fmt.Errorf("the log in %s has yielded nothing for a minute, after %d of its %d records", h.log.Path(), before, last)
		}
		if err != nil {
			h.Close()
			return err
		}
		progress.Report("Reading the log", int64(min(h.Folded(), last)), int64(last))
	}
	return nil
}

// CatchUp waits until everything now in the log is folded.
func (h *Hall) CatchUp(ctx context.Context) error {
	last, err := h.log.Last(ctx)
	if err != nil {
		return err
	}
	return h.Await(ctx, last)
}

// Freshen waits until everything that other processes have appended is folded.
// It returns at once while this process has the log to itself.
func (h *Hall) Freshen(ctx context.Context) error {
	if horizon, known := h.log.Horizon(); known && h.Folded() >= horizon {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, freshenPatience)
	defer cancel()
	return h.CatchUp(ctx)
}

// answers reports a log that is out of reach, far sooner than reading from it would.
func (h *Hall) answers() error {
	if _, own := h.log.Horizon(); own {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), freshenPatience)
	defer cancel()
	_, err := h.log.Last(ctx)
	return err
}

// Folded is the position of the newest record that has been folded.
func (r *reader) Folded() store.Seq { return r.folded.get() }

// Await waits until the record at seq is folded.
func (r *reader) Await(ctx context.Context, seq store.Seq) error {
	if r.Folded() >= seq {
		return nil
	}
	select {
	case <-r.folded.reaching(seq):
	case <-r.stopped:
	case <-ctx.Done():
	}
	if r.Folded() >= seq {
		return nil
	}
	return cmp.Or(r.Failure(), ctx.Err())
}

// Version is Folded, for a page that depends on the whole log.
func (r *reader) Version() int { return int(r.Folded()) }

// Changed is closed when the next record of any subject has been folded.
func (r *reader) Changed() <-chan struct{} { return r.progress.Changed() }

// Stopped is closed once the reader has stopped. What it folded stays readable.
func (r *reader) Stopped() <-chan struct{} { return r.stopped }

// Failure is why the reader stopped, or nil while it runs.
func (r *reader) Failure() error {
	select {
	case <-r.stopped:
		return r.failure
	default:
		return nil
	}
}

// Close stops the reader.
func (r *reader) Close() {
	r.stop()
	<-r.stopped
}
