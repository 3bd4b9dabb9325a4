package bowling

// A best is the highest of something, and everyone who has it.
type best struct {
	Title string
	Score int
	Names []string
}

// bests are the high game and the high series, scratch, among games bowled to the end.
func (r Reading) bests() []best {
	game, series := best{Title: "High game"}, best{Title: "High series"}
	for _, e := range r.Entries {
		high, sum := 0, 0
		for i := range e.Games {
			if g := &e.Games[i]; g.Over() && !g.Blind {
				high, sum = max(high, g.Score()), sum+g.Score()
			}
		}
		game.offer(high, r.Name(e.Number))
		series.offer(sum, r.Name(e.Number))
	}
	switch {
	case game.Score == 0:
		return nil
	case r.Games == 1:
		return []best{game}
	}
	return []best{game, series}
}

func (b *best) offer(score int, name string) {
	if score > b.Score {
		b.Score, b.Names = score, nil
	}
	if score == b.Score {
		b.Names = append(b.Names, name)
	}
}
