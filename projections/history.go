package projections

import (
	"context"
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
)

// Public is how many of a game's records may be shown, or a refusal.
func (s *Shelf[S]) Public(game *Live[S]) (n int, err error) {
	err = game.Read(func(now Snapshot[S]) error {
		n, err = now.State.Public(now.Chain.N)
		return err
	})
	return n, err
}

// Replay folds a game afresh from the log, with the same Apply as live play,
// and calls visit after each of the first n records. The state that visit sees
// changes again as soon as it returns.
//
// The whole history is checked against the hash that the reader folded, so
// what visit made can be trusted only once Replay has returned nil.
func (s *Shelf[S]) Replay(ctx context.Context, game *Live[S], n int, visit func(Snapshot[S], events.Record) error) error {
	folded := game.Chain()
	started := Look(game, func(now Snapshot[S]) time.Time { return now.Started })
	past := Snapshot[S]{Subject: game.subject, State: s.blank(), Started: started}
	err := s.hall.log.History(ctx, game.subject, folded.N, func(r events.Record) (err error) {
		if past.Chain, err = past.Chain.Add(r); err != nil || r.N > n {
			return err
		}
		if err := past.State.Apply(r); err != nil {
			return err
		}
		return visit(past, r)
	})
	if err != nil {
		return err
	}
	if past.Chain.Hash() != folded.Hash() {
		return fmt.Errorf("the stored history of %s is not the one that was read at start-up", game.subject)
	}
	return nil
}
