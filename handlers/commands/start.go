package commands

import (
	"context"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
)

// Start makes a game under the given id, registering new names first. If the id
// is taken, the start form was sent twice: that game is returned, and the
// caller gains no right in it.
func Start[S events.Game](ctx context.Context, s *Service, shelf *projections.Shelf[S], id uuid.UUID,
	names []string, start Naming[S], from events.Caller,
) (*projections.Live[S], error) {
	if game, err := shelf.Find(id.String()); err == nil {
		return game, nil
	}
	if err := admitGame(ctx, from); err != nil {
		return nil, err
	}
	blank := shelf.Blank(id)
	people, err := introduce(ctx, s, blank, names, start, from)
	if err != nil {
		return nil, err
	}
	_, err = carryOut(ctx, s, blank.Subject(), func() (proposal, error) {
		if _, err := shelf.Find(id.String()); err == nil {
			return proposal{}, nil
		}
		return propose(s, blank, from, "", deciderOf(start(people)))
	})
	if err != nil {
		return nil, err
	}
	return shelf.Find(id.String())
}

type admitKey struct{}

// LimitGames returns a context under which each new game must be allowed by
// admit, whichever route starts it.
func LimitGames(ctx context.Context, admit func() error) context.Context {
	return context.WithValue(ctx, admitKey{}, admit)
}

// admitGame lets an organiser past, since one import may hold a whole season.
func admitGame(ctx context.Context, from events.Caller) error {
	if admit, limited := ctx.Value(admitKey{}).(func() error); limited && !from.Organiser {
		return admit()
	}
	return nil
}
