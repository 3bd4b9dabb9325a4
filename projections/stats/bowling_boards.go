package stats

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

// LeastGames is how many games an average needs to be ranked.
const LeastGames = 6

// Scores are what a bowler's totals add up to, without handicap.
type Scores struct {
	bowling.Tally
	// HighGame and HighSeries are zero until there is one. A series is known by its first game.
	HighGame, HighSeries LeaderboardRow
}

// Tenths is the average in tenths of a pin, with the rest dropped.
func (s Scores) Tenths() int { return 10 * s.Pins / max(s.Games, 1) }

// add takes a game that counts.
func (s *Scores) add(g *bowled, rulings *club.Rulings) {
	s.Pins += g.Score
	s.Games++
	s.HighGame.keepBest(g.made(g.Score), highest)
	first, last := bowling.Series(g.number)
	series := 0
	for number := first; number <= last; number++ {
		part := g.counted(number, rulings)
		if part == nil {
			return
		}
		series += part.Score
	}
	s.HighSeries.keepBest(g.game(first).made(series), highest)
}

func (g *bowled) made(pins int) LeaderboardRow {
	return LeaderboardRow{Value: pins, Game: g.ref(), Day: g.day, Lane: g.lane, order: g.order}
}

// A bowlingSum is a bowler's official scores.
type bowlingSum struct {
	under map[bowling.Rules]*Scores
}

func (sum *bowlingSum) add(g *bowled, rulings *club.Rulings) {
	if !g.in.Official || struck(rulings, g.ref()) {
		return
	}
	entryOf(&sum.under, g.in.Rules).add(g, rulings)
}

func (sum *bowlingSum) claims() (claims []claim) {
	for rules, scores := range sum.under {
		claims = append(claims, claim{contest{figure: highGame, rules: rules}, scores.HighGame})
		if scores.HighSeries.exists() {
			claims = append(claims, claim{contest{figure: highSeries, rules: rules}, scores.HighSeries})
		}
		if scores.Games >= LeastGames {
			claims = append(claims, claim{contest{figure: average, rules: rules}, LeaderboardRow{Value: scores.Tenths(), Of: scores.Games}})
		}
	}
	return claims
}

// BowlingBoards has the boards of each rule set under which an official game counts.
type BowlingBoards map[bowling.Rules]RuleBoards

// RuleBoards rank the official games of one rule set. Each has a bowler once.
type RuleBoards struct {
	Average, HighGame, HighSeries Leaderboard
}

func bowlingBoards(all rankings) BowlingBoards {
	boards := BowlingBoards{}
	for _, rules := range bowling.RuleSets() {
		board := func(of figure) Leaderboard { return all.board(contest{figure: of, rules: rules}) }
		if board(highGame) != nil {
			boards[rules] = RuleBoards{Average: board(average), HighGame: board(highGame), HighSeries: board(highSeries)}
		}
	}
	return boards
}

// Tallies adds up each player's official games under a rule set.
func (l *Ledger) Tallies(rules bowling.Rules) map[events.PlayerID]bowling.Tally {
	defer l.lock()()
	tallies := map[events.PlayerID]bowling.Tally{}
	for player, sum := range l.bowling.ranked(Span{}, l.rulings).sums {
		if scores, has := sum.under[rules]; has {
			tallies[player] = scores.Tally
		}
	}
	return tallies
}
