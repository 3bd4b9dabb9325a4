package projections

import (
	"context"
	"sync/atomic"

	"github.com/scorehall/scorehall/events/store"
)

// reader is the one goroutine that folds the log, at start-up and ever after.
type reader struct {
	folded   atomic.Uint64
	progress signal
	stop     context.CancelFunc
	stopped  chan struct{}
	// failure is set before stopped is closed.
	failure error
}

// Open folds the whole log, checking every chain, and then keeps following it.
func Open(ctx context.Context, log *store.Store) (*Hall, error) {
	h := newHall(log)
	var following context.Context
	following, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	h.stopped = make(chan struct{})
	go func() {
		defer close(h.stopped)
		h.failure = log.Follow(following, h.fold)
	}()
	if err := h.CatchUp(ctx); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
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
	horizon, err := h.log.Horizon(ctx)
	if err != nil {
		return err
	}
	return h.Await(ctx, horizon)
}

// Folded is the position of the newest record that has been folded.
func (r *reader) Folded() store.Seq { return store.Seq(r.folded.Load()) }

// Await waits until the record at seq is folded.
func (r *reader) Await(ctx context.Context, seq store.Seq) error {
	for {
		progress := r.progress.wait()
		if r.Folded() >= seq {
			return nil
		}
		select {
		case <-progress:
		case <-r.stopped:
			return r.failure
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Changed is closed when the next record of any subject has been folded.
func (r *reader) Changed() <-chan struct{} { return r.progress.wait() }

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
