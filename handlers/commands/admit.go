package commands

import (
	"context"

	"github.com/scorehall/scorehall/events"
)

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
