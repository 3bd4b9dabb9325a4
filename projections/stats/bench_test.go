package stats_test

import (
	"fmt"
	"testing"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/projections/stats"
)

// history has 200 players bowl nights of three games, twenty at a time, and throw a round after each game.
func history(b *testing.B, games int) *season {
	b.Helper()
	players := crowd(200)
	s := newSeason(b, players...)
	for night := range games / 60 {
		field := players[night%10*20:][:20]
		c, sheet := s.compete(s.cup(bowling.Regulation, 3), field...), bowling.Correct{Reason: "From the paper sheet"}
		for i, player := range field {
			m := s.challenge(player)
			for game := 1; game <= 3; game++ {
				sheet.Wholes = append(sheet.Wholes, bowling.WholeChange{Entry: i + 1, Game: game, Whole: bowling.Whole{Total: new(100 + (night*i+game)%200)}})
				s.round(m, rpsls.Throws()[(night+i*game)%5], rpsls.Rock)
			}
		}
		s.must(try(s, c, sheet))
	}
	return s
}

func BenchmarkReading(b *testing.B) {
	for _, games := range []int{600, 60_000} {
		s := history(b, games)
		m := s.challenge("P0")
		b.Run(fmt.Sprint(games, " games/a round and then the boards"), func(b *testing.B) {
			s.Ledger.Boards(stats.Span{})
			for i := 0; b.Loop(); i++ {
				s.round(m, rpsls.Throws()[i%5], rpsls.Rock)
				s.Ledger.Boards(stats.Span{})
			}
		})
		b.Run(fmt.Sprint(games, " games/a profile"), func(b *testing.B) {
			for b.Loop() {
				s.Ledger.Profile("P1")
				s.Ledger.Games("P1", stats.Filter{})
			}
		})
		b.Run(fmt.Sprint(games, " games/the boards after a ruling"), func(b *testing.B) {
			for b.Loop() {
				s.Ledger.Follow(&club.Rulings{})
				s.Ledger.Boards(stats.Span{})
			}
		})
	}
}

// BenchmarkBall is the ledger's share of a ball, which is the same in a field of any size.
func BenchmarkBall(b *testing.B) {
	for _, field := range []int{5, bowling.MaxEntries} {
		s := newSeason(b, crowd(field)...)
		c := s.compete(s.cup(bowling.Regulation, 3), crowd(field)...)
		s.bowl(c, 1, "X")
		b.Run(fmt.Sprint(field, " bowlers"), func(b *testing.B) {
			for b.Loop() {
				s.Ledger.Bowl(c.Subject(), state(c))
			}
		})
	}
}
