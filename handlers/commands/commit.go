package commands

import (
	"context"
	"errors"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// writeTimeout bounds an append, and again the search for its record.
const writeTimeout = 3 * time.Second

// commit appends a record and waits for the reader. Once a write has begun it
// is seen through, however long the command had queued.
func (d *Desk) commit(ctx context.Context, p proposal) error {
	ctx = context.WithoutCancel(ctx)
	writing, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	began := time.Now()
	seq, err := d.Store.Append(writing, p.Record, p.after)
	d.Metrics.TimeAppend(time.Since(began))

	confirming, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	if errors.Is(err, store.ErrUnanswered) {
		if seq, err = d.Store.Locate(confirming, p.Record, p.after); err != nil && !errors.Is(err, store.ErrConflict) {
			return d.notConfirmed(err)
		}
	}
	switch {
	case errors.Is(err, store.ErrConflict):
		return err
	case err != nil:
		return d.notSaved(err)
	}
	d.Metrics.CountAppend()
	if err := d.Hall.Await(confirming, seq); err != nil {
		return d.notConfirmed(err)
	}
	return nil
}

func (d *Desk) notSaved(cause error) error {
	d.log.Error("a move was not saved", "cause", cause)
	return events.Refuse(events.NotSaved, "Not saved: the server can't write just now. Send it again in a moment.")
}

func (d *Desk) notConfirmed(cause error) error {
	d.log.Error("a move was not confirmed", "cause", cause)
	return events.Refuse(events.NotConfirmed, "Not confirmed: this may or may not have been saved. Sending the same form again is safe.")
}
