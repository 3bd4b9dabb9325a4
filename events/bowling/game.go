package bowling

const (
	// wholeGame stands in place of a frame's number for all of them.
	wholeGame = 0
	// mostBalls is what the fullest frame holds.
	mostBalls = 3
)

// A Game is one bowler's ten frames, or a total in place of them.
type Game struct {
	Frames Frames
	Whole

	// score and over follow from the frames. They are kept because standings
	// read them for every game after every ball.
	score int
	over  bool
	// passed says that the score sheet which it came from had no score for it, so nobody waits for it.
	passed bool
	// position, absent and teamOnly are from a night's Slot.
	position         int8
	absent, teamOnly bool
	// extra is an ImportedGame's ExtraHandicap.
	extra int16
	// stamps holds, for each ball, the number of the record that rolled it.
	// It tells which ball on a lane was the last.
	stamps shared[[LastFrame][mostBalls]int32]
	// touches lists every record that changed a frame.
	touches []touch
	// corrected holds, for the whole game and then each frame, its latest correction.
	corrected shared[[LastFrame + 1]int32]
}

// A touch is record n changing a frame, with the rack as it stood before.
type touch struct {
	n               int32
	frame, standing int8
	fresh           bool
}

// Score is every pin and bonus earned so far.
func (g *Game) Score() int { return g.score }

// Begun reports whether the game has a score, even one of 0.
func (g *Game) Begun() bool { return len(g.Frames) > 0 || g.over }

// Over reports whether the game is complete.
func (g *Game) Over() bool { return g.over }

// Corrected reports whether a judge has changed the frame, or with 0 the total in place of frames.
func (g *Game) Corrected(frame int) bool { return g.LastCorrection(frame) != 0 }

func (g *Game) correctedSince(n, frame int) bool { return g.LastCorrection(frame) >= n }

func (g *Game) set(rules Rules, fs Frames) {
	g.Frames, g.score, g.over = fs, rules.soFar(fs), rules.Over(fs)
	if g.Total != nil {
		g.score, g.over = *g.Total, true
	}
}

// touch notes that record n is about to change a frame.
func (g *Game) touch(rules Rules, n, frame int) {
	rack := rules.nextRack(g.Frames.Frame(frame))
	g.touches = append(g.touches, touch{n: int32(n), frame: int8(frame), standing: int8(rack.Standing), fresh: rack.Fresh})
}

// rackAt is the rack that the ball of record n met.
func (g *Game) rackAt(n int) Rack {
	for _, t := range g.touches {
		if int(t.n) == n {
			return Rack{Standing: int(t.standing), Fresh: t.fresh, Up: fullRack}
		}
	}
	return Rack{}
}

// touchedAfter is the first record after seen that changed the frame, or 0.
func (g *Game) touchedAfter(seen, frame int) int {
	for _, t := range g.touches {
		if int(t.n) > seen && (int(t.frame) == frame || t.frame == wholeGame || frame == wholeGame) {
			return int(t.n)
		}
	}
	return 0
}

// lastStamp is the record that rolled the game's last ball, or 0 if it has none.
func (g *Game) lastStamp() int {
	if len(g.Frames.Frame(len(g.Frames))) == 0 {
		return 0
	}
	last := len(g.Frames) - 1
	return int(g.stamps.get()[last][len(g.Frames[last])-1])
}

// restamp dates the balls of a frame that is being corrected. Each takes the
// place of the ball that it replaces, so a correction does not change whose
// ball was the lane's last. A frame that was empty dates from record n.
func (g *Game) restamp(n, frame int) {
	stamps, had := &g.stamps.change()[frame-1], len(g.Frames.Frame(frame))
	for i := had; i < len(stamps); i++ {
		if had == 0 {
			stamps[i] = int32(n)
		} else {
			stamps[i] = stamps[had-1]
		}
	}
}
