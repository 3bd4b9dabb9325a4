package bowling

import (
	"slices"

	"github.com/scorehall/scorehall/events"
)

// Frames are one bowler's game so far. None is empty, and all but the last
// are complete.
type Frames []Frame

// Frame is the frame of that number, which is empty if it has not begun.
func (fs Frames) Frame(number int) Frame {
	if number < 1 || number > len(fs) {
		return nil
	}
	return fs[number-1]
}

// Balls are the game's balls in order.
func (fs Frames) Balls() []Ball { return slices.Concat(fs...) }

// with returns the game with one more ball in a frame that has begun or is next.
func (fs Frames) with(number int, ball Ball) Frames {
	grown := slices.Clone(fs)
	if number > len(fs) {
		return append(grown, Frame{ball})
	}
	grown[number-1] = slices.Concat(fs[number-1], Frame{ball})
	return grown
}

// withoutLast returns the game as it was before its last ball.
func (fs Frames) withoutLast() Frames {
	last := fs[len(fs)-1]
	if len(last) == 1 {
		return fs[:len(fs)-1]
	}
	return slices.Concat(fs[:len(fs)-1], Frames{last[:len(last)-1]})
}

// Over reports whether the game's last ball has been bowled.
func (r Rules) Over(fs Frames) bool { return r.nextFrame(fs) > LastFrame }

// nextFrame is the frame that the next ball belongs to: 11 once the game is over.
func (r Rules) nextFrame(fs Frames) int {
	if len(fs) == 0 || r.complete(len(fs), fs[len(fs)-1]) {
		return len(fs) + 1
	}
	return len(fs)
}

// Deal puts balls into frames. It refuses the first ball that is impossible,
// and returns the frames before it.
func (r Rules) Deal(balls []Ball) (Frames, error) {
	var fs Frames
	for _, ball := range balls {
		number := min(r.nextFrame(fs), LastFrame)
		grown := fs.with(number, ball)
		if refusal := r.checkFrame(number, grown[number-1]); refusal != nil {
			return fs, refusal
		}
		fs = grown
	}
	return fs, nil
}

// checkFrames refuses a game that could not have been bowled, naming the frame.
func (r Rules) checkFrames(fs Frames) (frame int, refusal *events.Refusal) {
	if len(fs) > LastFrame {
		return LastFrame, events.Invalidf("A game has only ten frames.")
	}
	for i, f := range fs {
		number := i + 1
		if refusal := r.checkFrame(number, f); refusal != nil {
			return number, refusal
		}
		if len(f) == 0 || number < len(fs) && !r.complete(number, f) {
			return number, events.Invalidf("Frame %d must be complete, because later frames follow it.", number)
		}
	}
	return 0, nil
}

// A Score is what a game adds up to.
type Score struct {
	// Totals are the running totals that are known. A frame's is not, until
	// the frame is complete and its bonus balls are bowled.
	Totals []int
	// SoFar counts every pin and bonus earned, whether its frame's total is known or not.
	SoFar int
}

// Score adds up a game. A bonus counts only balls that were bowled, which
// matters where there are no fill balls.
func (r Rules) Score(fs Frames) Score {
	score := Score{Totals: make([]int, 0, len(fs))}
	over := r.Over(fs)
	for i, f := range fs {
		pins, owed := r.frameValue(i+1, f)
		bonus, bowled := r.bonus(fs[i+1:], owed)
		score.SoFar += pins + bonus
		if len(score.Totals) == i && r.complete(i+1, f) && (bowled == owed || over) {
			score.Totals = append(score.Totals, score.SoFar)
		}
	}
	return score
}

// bonus adds up the first few of the later balls, and says how many there were.
func (r Rules) bonus(later Frames, owed int) (pins, bowled int) {
	for _, f := range later {
		for rack, ball := range r.racks(f) {
			if bowled == owed {
				return pins, bowled
			}
			pins += rack.value(ball)
			bowled++
		}
	}
	return pins, bowled
}

// Best is the score if every remaining ball takes all the pins that stand.
func (r Rules) Best(fs Frames) int {
	best := make(Frames, LastFrame)
	for i := range best {
		f := slices.Clip(fs.Frame(i + 1))
		for !r.complete(i+1, f) {
			f = append(f, Ball{Pins: int8(r.nextRack(f).Standing)})
		}
		best[i] = f
	}
	return r.Score(best).SoFar
}
