package store

import (
	"errors"
	"testing"

	"github.com/scorehall/scorehall/events"
)

// samples yields count records, or fails after the one numbered failAfter.
func samples(count, failAfter int) Contents {
	return Contents{Secrets: []Secret{NewSigningKey()}, Count: count, Records: func(yield func(events.Record, error) bool) {
		for i := 1; i <= count && yield(sample(i, 0), nil); i++ {
			if i == failAfter {
				yield(events.Record{}, errors.New("the stick was pulled out"))
				return
			}
		}
	}}
}

func TestAnInterruptedRebuildIsNeverOpenedAndCanBeRunAgain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]Config{"a folder": {Dir: t.TempDir(), Log: quiet}, "a server": external(t, nil)} {
		t.Run(name, func(t *testing.T) {
			const count = loadRecords + 100
			wantError(t, c.Rebuild(t.Context(), samples(count, loadRecords+1)), "pulled out")
			_, err := c.Open(t.Context())
			wantError(t, err, "interrupted", "only part of the data")
			_, err = c.Examine(t.Context())
			wantError(t, err, "interrupted")

			contents := samples(count, 0)
			must(t, c.Rebuild(t.Context(), contents))
			wantError(t, c.Rebuild(t.Context(), samples(1, 0)), "is not empty")
			s := opened(t, c)
			wantRecords(t, s, count)
			key, err := s.SigningKey(t.Context())
			must(t, err)
			want(t, "the key", string(key), string(contents.Secrets[0].Value))
		})
	}
}
