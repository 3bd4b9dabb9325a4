package bowling

import "slices"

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
func (r Rules) Score(fs Frames) Score { return r.scoreInto(make([]int, 0, len(fs)), fs) }

// soFar is Score's SoFar. It allocates nothing, because it is asked after every ball of the log.
func (r Rules) soFar(fs Frames) int { return r.scoreInto(make([]int, 0, LastFrame), fs).SoFar }

func (r Rules) scoreInto(totals []int, fs Frames) Score {
	score := Score{Totals: totals}
	over := r.Over(fs)
	for i, f := range fs {
		pins, owed := r.frameValue(i+1, f)
		bonus, bowled := r.bonus(fs[i+1:], owed)
		score.SoFar += pins + bonus
		if len(score.Totals) == i && r.Complete(i+1, f) && (bowled == owed || over) {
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
		for !r.Complete(i+1, f) {
			f = append(f, Ball{Pins: int8(r.nextRack(f).Standing)})
		}
		best[i] = f
	}
	return r.soFar(best)
}

// frameValue is a frame's own pins, and how many later balls add to it.
func (r Rules) frameValue(number int, f Frame) (pins, bonusBalls int) {
	for rack, ball := range r.racks(f) {
		pins += rack.value(ball)
	}
	strike, spare := r.isStrike(f), r.isSpare(f)
	switch {
	case r == CurrentFrame && strike:
		return 3 * AllPins, 0
	case r == CurrentFrame && spare:
		return AllPins + int(f[0].Pins), 0
	case number == LastFrame:
		return pins, 0
	case strike:
		return pins, 2
	case spare:
		return pins, 1
	default:
		return pins, 0
	}
}
