package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
)

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Fatalf("%q is not in the error: %v", word, err)
		}
	}
}

func opened(t *testing.T, c Config) *Store {
	t.Helper()
	c.Log = quiet
	s, err := c.Open(t.Context())
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// sample is the first record of a subject of its own, padded to at least size bytes.
func sample(i, size int) events.Record {
	subject := events.Subject(fmt.Sprintf("sample.%d", i))
	line := fmt.Sprintf(`{"v":1,"subject":%q,"n":1,"at":"2026-01-01T00:00:00.000Z"}`, subject)
	return events.Record{Subject: subject, Line: []byte(line + strings.Repeat(" ", max(0, size-len(line))))}
}

func fill(t *testing.T, s *Store, from, to, size int) {
	t.Helper()
	for i := from; i <= to; i++ {
		_, err := s.Append(t.Context(), sample(i, size), 0)
		must(t, err)
	}
}

// wantRecords follows the log as far as record n, which must be its last.
func wantRecords(t *testing.T, s *Store, n int) {
	t.Helper()
	last, err := s.Last(t.Context())
	must(t, err)
	want(t, "the log's length", last, Seq(n))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	done := errors.New("done")
	err = s.Follow(ctx, func(seq Seq, line []byte) error {
		want(t, "a record", strings.TrimSpace(string(line)), string(sample(int(seq), 0).Line))
		if seq == last {
			return done
		}
		return nil
	})
	if !errors.Is(err, done) {
		t.Fatal(err)
	}
}
