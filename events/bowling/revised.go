package bowling

// revisedGame is a game as a correction would leave it.
type revisedGame struct {
	entry, game int
	frames      Frames
	whole       Whole
}

// revised works out each game that a correction touches, and leaves c as it is.
func (c *Competition) revised(e Corrected) []*revisedGame {
	var games []*revisedGame
	found := map[Spot]*revisedGame{}
	find := func(entry, game int) *revisedGame {
		if g := found[Spot{Entry: entry, Game: game}]; g != nil {
			return g
		}
		now := c.gameAt(entry, game)
		g := &revisedGame{entry: entry, game: game, frames: make(Frames, LastFrame), whole: now.Whole}
		copy(g.frames, now.Frames)
		games, found[Spot{Entry: entry, Game: game}] = append(games, g), g
		return g
	}
	for _, change := range e.Frames {
		find(change.Entry, change.Game).frames[change.Frame-1] = change.Balls
	}
	for _, change := range e.Wholes {
		find(change.Entry, change.Game).whole = change.Whole
	}
	for _, g := range games {
		for len(g.frames) > 0 && len(g.frames[len(g.frames)-1]) == 0 {
			g.frames = g.frames[:len(g.frames)-1]
		}
	}
	return games
}

// revise makes the game what correction n leaves. If its end was dealt again,
// its last ball is still the one that was bowled last.
func (g *Game) revise(rules Rules, to *revisedGame, n int) {
	stamp, endChanged := g.lastStamp(), g.correctedSince(n, len(g.Frames))
	g.Whole = to.whole
	g.set(rules, to.frames)
	if last := len(g.Frames); stamp > 0 && endChanged && len(g.Frames.Frame(last)) > 0 && g.correctedSince(n, last) {
		g.stamps.change()[last-1][len(g.Frames[last-1])-1] = int32(stamp)
	}
}

// newestReplaced is the record of the newest ball that a correction replaces, or 0.
func (c *Competition) newestReplaced(e Corrected) (newest int) {
	for _, change := range e.Frames {
		g := c.gameAt(change.Entry, change.Game)
		if had := len(g.Frames.Frame(change.Frame)); had > 0 {
			newest = max(newest, int(g.stamps.get()[change.Frame-1][had-1]))
		}
	}
	return newest
}
