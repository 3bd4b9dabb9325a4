package commands

import (
	"context"
	"errors"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

// Unseen is the seen of a move that says nothing of the view it was made on.
const Unseen = -1

var errStale = events.Refuse(events.Stale, "That was not entered, because the game had changed since this page showed it. This is how it stands now.")

// overtaken says which record got to a move's part before the move did.
type overtaken struct {
	seq store.Seq
	// forbidden is the move's refusal, if the caller has no right to make it now.
	forbidden error
}

func (overtaken) Error() string { return "the move was overtaken" }

// Move carries out a move that was made on the view after record seen.
//
// If the move's part has changed since, nothing is appended. When that change
// was this same move from this browser, the form was sent twice, and the answer
// is the first one's receipt. Otherwise the move is refused as stale.
func Move[S events.State](ctx context.Context, d *Desk, on *projections.Live[S], move events.Move[S], from events.Caller, seen int) (Receipt, error) {
	receipt, err := carryOut(ctx, d, on.Subject(), func() (proposal, error) {
		return propose(d, on, from, func(now projections.Snapshot[S], from events.Caller) (events.Decision, error) {
			decision, err := move.Decide(now.State, from)
			if seen == Unseen {
				return decision, err
			}
			var forbidden error
			if events.CauseOf(err) == events.NotAllowed {
				forbidden = err
			}
			if n := move.Overtaken(now.State, seen); n != 0 || seen > now.Chain.N {
				return events.Decision{}, overtaken{seq: now.Seq(n), forbidden: forbidden}
			}
			return decision, err
		})
	})
	by, late := errors.AsType[overtaken](err)
	if !late {
		return receipt, err
	}
	if by.seq != 0 {
		first, err := d.Store.Read(ctx, by.seq)
		if err != nil {
			return Receipt{}, d.notConfirmed(err)
		}
		same := func(now projections.Snapshot[S]) bool { return move.Made(now.State, first) }
		if first.By.Browser == from.Browser && projections.Look(on, same) {
			return Receipt{N: first.N}, nil
		}
	}
	if by.forbidden != nil {
		return Receipt{}, by.forbidden
	}
	return Receipt{}, errStale
}
