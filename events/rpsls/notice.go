package rpsls

import (
	"cmp"
	"math"
	"slices"
)

// A Cue is the situation that a habit shows in.
type Cue int

// The cues.
const (
	// Always is every round.
	Always Cue = iota
	// AfterOutcome is a round after one that ended a certain way.
	AfterOutcome
	// AfterOwn is a round after a certain throw of the player's.
	AfterOwn
	// AfterOther is a round after a certain throw of their opponent's.
	AfterOther
)

// A Habit is something that a player does more often than chance would have it.
type Habit struct {
	Cue Cue
	// Outcome or After is what the cue was.
	Outcome Outcome
	After   Throw
	// Throw is what the player then throws. After an outcome it is a switch to
	// that throw, and none means that they stay with the one they had.
	Throw Throw
	// Times is how often they did, out of Of.
	Times, Of int
}

// reactions counts throws by what came just before them.
type reactions struct {
	always               [throwCount + 1]int32
	afterOutcome         [3][throwCount + 1]int32
	afterOwn, afterOther [throwCount][throwCount + 1]int32
}

func (r *reactions) add(p past, own Throw) {
	r.always[own]++
	if p.own[0] == 0 {
		return
	}
	r.afterOwn[p.own[0]-1][own]++
	r.afterOther[p.other[0]-1][own]++
	if own == p.own[0] {
		own = 0
	}
	r.afterOutcome[p.outcome()][own]++
}

const (
	// leastSightings keeps a habit from being read into a handful of rounds.
	leastSightings = 8
	// leastSurprise is in standard deviations. Some 70 counts are looked at, so
	// a lower bar would find habits in most runs of pure chance.
	leastSurprise = 3.5
)

// Noticed lists the player's clearest habit for each kind of cue, the clearest first.
func (h *Habits) Noticed() []Habit {
	var clearest [AfterOther + 1]Habit
	consider := func(habit Habit, row [throwCount + 1]int32) {
		for _, times := range row {
			habit.Of += int(times)
		}
		for throw, times := range row {
			habit.Throw, habit.Times = Throw(throw), int(times)
			if habit.surprise() > clearest[habit.Cue].surprise() {
				clearest[habit.Cue] = habit
			}
		}
	}
	consider(Habit{Cue: Always}, h.reactions.always)
	for i, row := range h.reactions.afterOutcome {
		consider(Habit{Cue: AfterOutcome, Outcome: Loss + Outcome(i)}, row)
	}
	for i, after := range Throws() {
		consider(Habit{Cue: AfterOwn, After: after}, h.reactions.afterOwn[i])
		consider(Habit{Cue: AfterOther, After: after}, h.reactions.afterOther[i])
	}
	habits := slices.DeleteFunc(clearest[:], func(habit Habit) bool { return habit.surprise() < leastSurprise })
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.surprise(), a.surprise()) })
	return habits
}

// surprise is how many standard deviations the habit lies above one time in five.
func (h Habit) surprise() float64 {
	if h.Of < leastSightings {
		return 0
	}
	const chance = 1.0 / throwCount
	return (float64(h.Times) - chance*float64(h.Of)) / math.Sqrt(chance*(1-chance)*float64(h.Of))
}
