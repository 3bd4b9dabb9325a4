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
func (s *Service) commit(ctx context.Context, p proposal) error {
	ctx = context.WithoutCancel(ctx)
	writing, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	began := time.Now()
	seq, err := s.Store.Append(writing, p.Record, p.after)
	s.Metrics.TimeAppend(time.Since(began))

	confirming, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	if errors.Is(err, store.ErrUnanswered) {
		if seq, err = s.Store.Locate(confirming, p.Record, p.after); err != nil && !errors.Is(err, store.ErrConflict) {
			return s.notConfirmed(err)
		}
	}
	switch {
	case errors.Is(err, store.ErrConflict):
		return err
	case err != nil:
		return s.notSaved(err)
	}
	s.Metrics.CountAppend()
	if err := s.Hall.Await(confirming, seq); err != nil {
		return s.notConfirmed(err)
	}
	return nil
}

func (s *Service) notSaved(cause error) error {
	s.log.Error("a move was not saved", "cause", cause)
	return events.Refuse(events.NotSaved, "Not saved: the server can't write just now. Send it again in a moment.")
}

func (s *Service) notConfirmed(cause error) error {
	s.log.Error("a move was not confirmed", "cause", cause)
	return events.Refuse(events.NotConfirmed, "Not confirmed: this may or may not have been saved. Sending the same form again is safe.")
}
