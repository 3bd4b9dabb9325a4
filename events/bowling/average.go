package bowling

import "github.com/scorehall/scorehall/events"

// A Tally is pins over whole games.
type Tally struct {
	Pins, Games int
}

// Average drops its fraction. There is none without a game.
func (t Tally) Average() *int {
	if t.Games == 0 {
		return nil
	}
	return new(t.Pins / t.Games)
}

func checkAverage(average *int) *events.Refusal {
	if average != nil && (*average < 0 || *average > MaxScore) {
		return events.Invalidf("An average is from 0 to %d.", MaxScore).In("average")
	}
	return nil
}
