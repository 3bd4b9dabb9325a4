package stats

import (
	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
)

const (
	// LeastGames is how many games an average needs to be ranked.
	LeastGames = 6
	// SeriesGames is the length of a series: games 1 to 3 of a competition, 4 to 6, and so on.
	SeriesGames = 3
)

// Scores are what a bowler's totals add up to, without handicap.
type Scores struct {
	bowling.Tally
	// HighGame and HighSeries are zero until there is one. A series is known by its first game.
	HighGame, HighSeries Entry
}

// Tenths is the average in tenths of a pin, with the rest dropped.
func (s Scores) Tenths() int { return 10 * s.Pins / max(s.Games, 1) }

func (s *Scores) add(o *outing, rulings *club.Rulings) {
	var series [bowling.MaxGames / SeriesGames]bowling.Tally
	made := func(pins, game int) Entry {
		return Entry{Value: pins, Game: o.ref(game), Day: o.day, Lane: o.lane, order: o.order}
	}
	for _, g := range o.games {
		if struck(rulings, o.ref(g.number)) {
			continue
		}
		s.Pins += g.score
		s.Games++
		s.HighGame.keepBest(made(g.score, g.number), highest)
		block := &series[(g.number-1)/SeriesGames]
		block.Pins += g.score
		if block.Games++; block.Games == SeriesGames {
			s.HighSeries.keepBest(made(block.Pins, g.number-SeriesGames+1), highest)
		}
	}
}

// A bowlingSum is a bowler's official scores.
type bowlingSum struct {
	under map[bowling.Rules]Scores
}

func (sum *bowlingSum) add(o *outing, rulings *club.Rulings) {
	if !o.in.Official {
		return
	}
	if sum.under == nil {
		sum.under = map[bowling.Rules]Scores{}
	}
	scores := sum.under[o.in.Rules]
	if scores.add(o, rulings); scores.Games > 0 {
		sum.under[o.in.Rules] = scores
	}
}

// BowlingBoards has the boards of each rule set under which an official game counts.
type BowlingBoards map[bowling.Rules]RuleBoards

// RuleBoards rank the official games of one rule set. Each has a bowler once.
type RuleBoards struct {
	Average, HighGame, HighSeries Board
}

func rankBowling(sums map[events.PlayerID]*bowlingSum) BowlingBoards {
	all := BowlingBoards{}
	for player, sum := range sums {
		for rules, scores := range sum.under {
			boards := all[rules]
			boards.HighGame.enter(player, scores.HighGame, highest, BoardSize)
			if scores.HighSeries.exists() {
				boards.HighSeries.enter(player, scores.HighSeries, highest, BoardSize)
			}
			if scores.Games >= LeastGames {
				boards.Average.enter(player, Entry{Value: scores.Tenths(), Of: scores.Games}, highest, BoardSize)
			}
			all[rules] = boards
		}
	}
	return all
}

// Tallies adds up each player's official games under a rule set.
func (l *Ledger) Tallies(rules bowling.Rules) map[events.PlayerID]bowling.Tally {
	l.mu.Lock()
	defer l.mu.Unlock()
	tallies := map[events.PlayerID]bowling.Tally{}
	for player, sum := range l.bowling.sums(Span{}, l.rulings) {
		if scores, has := sum.under[rules]; has {
			tallies[player] = scores.Tally
		}
	}
	return tallies
}
