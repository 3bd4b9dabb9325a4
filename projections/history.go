package projections

import (
	"context"
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// Public is how many of a game's records may be shown, or a refusal.
func (s *Shelf[S]) Public(game *Live[S]) (n int, err error) {
	err = game.Read(func(now Snapshot[S]) error {
		n, err = now.State.Public(now.Chain.N)
		return err
	})
	return n, err
}

// Beginning is a game before its first record, with a state of its own to fold into.
func (s *Shelf[S]) Beginning(game *Live[S]) Snapshot[S] {
	started := Look(game, func(now Snapshot[S]) time.Time { return now.Started })
	return Snapshot[S]{Subject: game.subject, State: s.blank(), Started: started}
}

// Replay folds a game afresh from the log, with the same Apply as live play,
// and calls visit after each of the first n records. The state that visit sees
// changes again as soon as it returns.
//
// The whole history is checked against the hash that the reader folded, so
// what visit made can be trusted only once Replay has returned nil.
func (s *Shelf[S]) Replay(ctx context.Context, game *Live[S], n int, visit func(Snapshot[S], events.Record) error) error {
	past := s.Beginning(game)
	return s.Between(ctx, game, past.Chain, game.Chain(), func(r events.Record, chain events.Chain) error {
		if r.N > n {
			return nil
		}
		past.Chain = chain
		if err := past.State.Apply(r); err != nil {
			return err
		}
		return visit(past, r)
	})
}

// Between reads the records that lead from one known end of a game's chain to a
// later one. Visit gets each with the chain that it ends. They can be trusted
// only once Between has returned nil.
func (s *Shelf[S]) Between(ctx context.Context, game *Live[S], from, to events.Chain, visit func(events.Record, events.Chain) error) error {
	first := Look(game, func(now Snapshot[S]) store.Seq { return now.Seq(from.N + 1) })
	err := s.hall.log.Revisit(ctx, game.subject, first, to.N-from.N, func(r events.Record, _ store.Seq) (err error) {
		if from, err = from.Add(r); err != nil {
			return err
		}
		return visit(r, from)
	})
	if err == nil && from.Hash() != to.Hash() {
		return fmt.Errorf("the stored history of %s is not the one that was read at start-up", game.subject)
	}
	return err
}
