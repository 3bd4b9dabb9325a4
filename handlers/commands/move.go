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

// Move is MoveOnce for a form that names no press. It can be told from another
// only by what it does, so it counts as a repeat if the first change to its
// part after seen was this same move from this browser.
func Move[S events.State](ctx context.Context, s *Service, on *projections.Live[S], move events.Move[S], from events.Caller, seen int) (Receipt, error) {
	return MoveOnce(ctx, s, on, move, from, seen, "")
}

// MoveOnce carries out a move that was pressed on the view after record seen.
//
// A press that has made a record already gets that record's receipt. Any other
// is refused as stale if the move's part has changed since.
func MoveOnce[S events.State](ctx context.Context, s *Service, on *projections.Live[S], move events.Move[S], from events.Caller, seen int, press Press) (Receipt, error) {
	receipt, err := carryOut(ctx, s, on.Subject(), func() (proposal, error) {
		return propose(s, on, from, press, func(now projections.Snapshot[S], from events.Caller) (events.Decision, error) {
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
	if press == "" && by.seq != 0 {
		first, err := s.Store.Read(ctx, by.seq)
		if err != nil {
			return Receipt{}, s.notConfirmed(err)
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

// Pressed is the number of the record that a browser's press made, or 0 if it has made none.
func Pressed[S events.State](s *Service, on *projections.Live[S], from events.Caller, press Press) int {
	id := s.recordID(on.Subject(), from.Browser, press)
	return projections.Look(on, func(now projections.Snapshot[S]) int { return now.Number(id) })
}
