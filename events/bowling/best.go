package bowling

// A Best is the highest of some scratch score, and everyone who has it. Only
// games that were bowled to the end count. It is zero until someone has scored.
type Best struct {
	Score   int
	Entries []*Entry
}

// HighGame is the best single game.
func (c *Competition) HighGame() Best {
	return c.best(func(e *Entry, game int) int { return e.bowled(game, game) })
}

// HighSeries is the best Series.
func (c *Competition) HighSeries() Best {
	return c.best(func(e *Entry, game int) int { return e.bowled(Series(game)) })
}

// HighTotal is the most pins in all games together, however many of them the bowler finished, unless they dropped out.
func (c *Competition) HighTotal() Best {
	return c.best(func(e *Entry, upTo int) (pins int) {
		for game := 1; game <= upTo && !e.droppedOut(); game++ {
			pins += e.bowled(game, game)
		}
		return pins
	})
}

func (c *Competition) best(score func(e *Entry, game int) int) (best Best) {
	for _, e := range c.Entries {
		high := 0
		for game := 1; game <= c.Games; game++ {
			high = max(high, score(e, game))
		}
		if high > best.Score {
			best = Best{Score: high}
		}
		if high == best.Score && high > 0 {
			best.Entries = append(best.Entries, e)
		}
	}
	return best
}

// bowled is the pins of games first to last, or 0 unless each was bowled to its end.
func (e *Entry) bowled(first, last int) (pins int) {
	for i := first - 1; i < last; i++ {
		if i >= len(e.Games) || !e.Games[i].over || e.Games[i].Blind {
			return 0
		}
		pins += e.Games[i].score
	}
	return pins
}
