package audit_test

import (
	"log/slog"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections/audit"
)

// BenchmarkLargestCompetition has 500 bowlers and 12 games.
func BenchmarkLargestCompetition(b *testing.B) { benchmarkLeague(b, league(b, 100, 12)) }

func BenchmarkATenthOfTheBowlers(b *testing.B) { benchmarkLeague(b, league(b, 10, 12)) }

// restored has all of a sample's records, without a synced write for each.
func restored(b *testing.B, s *sample[competition]) *shelved {
	b.Helper()
	config := store.Config{Dir: b.TempDir(), Log: slog.New(slog.DiscardHandler)}
	must(b, config.Rebuild(b.Context(), store.Contents{
		Secrets: []store.Secret{store.NewSigningKey()}, Count: len(s.records),
		Records: func(yield func(events.Record, error) bool) {
			for _, r := range s.records {
				if !yield(r, nil) {
					return
				}
			}
		},
	}))
	h := openShelf(b, s, config.Dir)
	h.stored = len(s.records)
	h.store(h.stored)
	return h
}

func benchmarkLeague(b *testing.B, s *sample[competition]) {
	b.Helper()
	last, file := len(s.records), s.export().file()
	h := restored(b, s).register()
	b.Logf("%d records, %d MB", last, len(file)>>20)
	b.Run("journal", func(b *testing.B) {
		for b.Loop() {
			h.journals = &audit.Journals[competition]{Account: h.journals.Account, Club: h.journals.Club, Shelf: h.journals.Shelf}
			h.read(func(*audit.Journal[competition]) {})
		}
	})
	b.Run("filter", func(b *testing.B) {
		for b.Loop() {
			h.read(func(j *audit.Journal[competition]) {
				j.Filters()
				j.Results()
				j.Find(audit.Tag{Filter: "game", Value: "3"}, audit.Tag{Filter: "kind", Value: "ball-rolled"})
			})
		}
	})
	b.Run("rewind", func(b *testing.B) {
		for n := 0; b.Loop(); n += 7919 {
			h.read(func(j *audit.Journal[competition]) {
				j.Lead()
				_, err := j.Rewind(n%last + 1)(b.Context())
				must(b, err)
			})
		}
	})
	b.Run("export", func(b *testing.B) {
		for b.Loop() {
			_, err := audit.Export(b.Context(), h.service.Hall.Club, h.service.Hall.Bowling, h.game)
			must(b, err)
		}
	})
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			_, err := check(b, file, "")
			must(b, err)
		}
	})
}
