package stats_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
)

const sampleGame = "X 7 / 9 - X - 8 8 / - 6 X X X 8 1"

// history has a club play weekly for so many records. Four players join each
// week, the forty newest play, and so does P0, who never misses.
func history(b *testing.B, records int) *season {
	b.Helper()
	const active, joining = 40, 4
	players, luck := crowd(active+joining*(records/1900+1)), rand.New(rand.NewPCG(1, 1))
	s := newSeason(b, players...)
	for week := 0; len(s.log) < records; week++ {
		s.now = s.now.AddDate(0, 0, 7)
		party := []events.PlayerID{"P0"}
		for _, i := range luck.Perm(active - 1)[:19] {
			party = append(party, players[1+week*joining+i])
		}
		c := s.compete(s.cup(bowling.Regulation, 3), party...)
		for i, player := range party {
			for range 3 {
				s.bowl(c, i+1, fmt.Sprint(luck.IntN(10), " / ", sampleGame[2:]))
			}
			s.clear(memory.Solo, 8, party[i:i+1], 10+luck.IntN(50))
			for m, round := s.challenge(player), 0; round < 12; round++ {
				s.round(m, rpsls.Throws()[luck.IntN(5)], rpsls.Rock)
			}
		}
	}
	return s
}

// BenchmarkReading times each read alone, just after P0 has finished a game of each kind.
func BenchmarkReading(b *testing.B) {
	for _, records := range []int{10_000, 1_000_000} {
		s := history(b, records)
		after := func(name string, change, read func()) {
			b.Run(fmt.Sprint(name, "/", records, " records"), func(b *testing.B) {
				read()
				var reading time.Duration
				for b.Loop() {
					change()
					began := time.Now()
					read()
					reading += time.Since(began)
				}
				b.ReportMetric(float64(reading)/float64(b.N), "ns/op")
			})
		}
		play := func() {
			s.bowl(s.compete(s.cup(bowling.Regulation, 1), "P0"), 1, sampleGame)
			s.clear(memory.Solo, 8, []events.PlayerID{"P0"}, 30)
			s.round(s.challenge("P0"), rpsls.Paper, rpsls.Rock)
		}
		rule := func() { s.Ledger.Follow(&club.Rulings{}) }
		boards, profile := func() { s.Ledger.Boards(stats.Span{}) }, func() { s.Ledger.Profile("P0") }
		after("the boards after a ruling", rule, boards)
		after("a profile after a ruling", rule, profile)
		after("the boards", play, boards)
		after("a profile", play, profile)
	}
}

// BenchmarkCompetition is the ledger's share of each ball of twelve games, with the boards and a profile being kept.
func BenchmarkCompetition(b *testing.B) {
	for _, field := range []int{5, bowling.MaxEntries} {
		b.Run(fmt.Sprint(field, " bowlers"), func(b *testing.B) {
			var folding time.Duration
			balls := 0
			for b.Loop() {
				s, ledger := newSeason(b, crowd(field)...), stats.New()
				c := s.compete(s.cup(bowling.Regulation, bowling.MaxGames), crowd(field)...)
				var outcome events.Outcome
				for range bowling.MaxGames {
					for entry := 1; entry <= field; entry++ {
						for range 12 {
							s.bowl(c, entry, "X")
							now, began := state(c), time.Now()
							if next := now.Outcome(outcome); next != outcome {
								ledger.Take(events.OutcomeChange{Subject: c.Subject(), Before: outcome, Now: next})
								outcome = next
							}
							folding, balls = folding+time.Since(began), balls+1
						}
					}
					ledger.Boards(stats.Span{})
					ledger.Profile("P0")
				}
			}
			b.ReportMetric(float64(folding)/float64(balls), "ns/op")
		})
	}
}
