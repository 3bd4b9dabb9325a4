package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

// KeepSecret stores value under name unless that name is taken, and returns
// what the name holds. A secret is written once, so whoever comes second gets
// the first one's value. Secrets are kept beside the log, never in it.
func (s *Store) KeepSecret(ctx context.Context, name string, value []byte) ([]byte, error) {
	_, err := s.secrets.Create(ctx, name, value)
	if errors.Is(err, jetstream.ErrKeyExists) {
		return s.Secret(ctx, name)
	}
	if err != nil {
		return nil, fmt.Errorf("store the secret %s: %w", name, err)
	}
	return value, nil
}

// Secret returns what KeepSecret stored under name.
func (s *Store) Secret(ctx context.Context, name string) ([]byte, error) {
	entry, err := s.secrets.Get(ctx, name)
	if err != nil {
		return nil, fmt.Errorf("read the secret %s: %w", name, err)
	}
	return entry.Value(), nil
}
