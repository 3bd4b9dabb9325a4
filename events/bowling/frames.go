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
	if len(fs) == 0 || r.Complete(len(fs), fs[len(fs)-1]) {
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
		if len(f) == 0 || number < len(fs) && !r.Complete(number, f) {
			return number, events.Invalidf("Frame %d must be complete, because later frames follow it.", number)
		}
	}
	return 0, nil
}
