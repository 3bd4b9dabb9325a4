package bowling

import (
	"iter"

	"github.com/scorehall/scorehall/events"
)

// LastFrame is the number of a game's last frame. Frames count from 1.
const LastFrame = 10

// A Frame is the balls bowled in it so far.
type Frame []Ball

// racks yields each ball of a frame with the rack that it was bowled at.
func (r Rules) racks(f Frame) iter.Seq2[Rack, Ball] {
	return func(yield func(Rack, Ball) bool) {
		rack := r.freshRack()
		for _, ball := range f {
			if !yield(rack, ball) {
				return
			}
			rack = rack.after(ball)
		}
	}
}

// nextRack is what the frame's next ball would meet.
func (r Rules) nextRack(f Frame) Rack {
	rack := r.freshRack()
	for _, ball := range f {
		rack = rack.after(ball)
	}
	return rack
}

func (r Rules) isStrike(f Frame) bool { return len(f) >= 1 && r.freshRack().isStrike(f[0]) }

func (r Rules) isSpare(f Frame) bool { return len(f) >= 2 && r.nextRack(f[:1]).isSpare(f[1]) }

// Complete reports whether the frame of that number has had its last ball. A
// frame has two, or one if that is a strike. In the tenth, a strike or a spare
// earns fill balls, to make three.
func (r Rules) Complete(number int, f Frame) bool {
	switch {
	case number == LastFrame && r.hasFillBalls() && (r.isStrike(f) || r.isSpare(f)):
		return len(f) >= 3
	case r.isStrike(f):
		return true
	default:
		return len(f) >= 2
	}
}

// Boxes is how many balls the frame of that number can come to hold.
func (r Rules) Boxes(number int) int {
	if number == LastFrame && r.hasFillBalls() {
		return 3
	}
	return 2
}

// checkFrame refuses a frame that could not have been bowled. It may be unfinished.
func (r Rules) checkFrame(number int, f Frame) *events.Refusal {
	for i, ball := range f {
		if r.Complete(number, f[:i]) {
			return r.overfull(number, f[:i])
		}
		if refusal := r.nextRack(f[:i]).check(ball); refusal != nil {
			return inFrame(number, refusal)
		}
	}
	return nil
}

// overfull explains why a complete frame takes no further ball.
func (r Rules) overfull(number int, f Frame) *events.Refusal {
	why := "It has no room for another ball."
	switch {
	case number == LastFrame && !r.hasFillBalls():
		why = "There are no fill balls under " + string(r) + " rules."
	case number == LastFrame && len(f) == 2:
		why = "Only a strike or a spare earns a fill ball."
	case r.isStrike(f) && f[0].Pins < AllPins && number < LastFrame:
		why = "Under no-tap, a first ball of nine is a strike."
	}
	return events.Invalidf("Frame %d is over after %s. %s", number, r.Write(f), why)
}

func inFrame(number int, refusal *events.Refusal) *events.Refusal {
	return events.Invalidf("Frame %d: %s", number, refusal.Message)
}
