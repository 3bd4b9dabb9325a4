package rpsls

// A Tally counts one player's rounds, in a match or in all of them.
type Tally struct {
	Wins, Losses, Ties int
	// Streak is the wins in a row up to now, and Best the most there have
	// been. A tie ends a streak, as a loss does.
	Streak, Best int

	used [throwCount]int
}

// Add counts a round.
func (t *Tally) Add(own, other Throw) {
	t.used[own-1]++
	switch own.Against(other) {
	case Win:
		t.Wins++
		t.Streak++
		t.Best = max(t.Best, t.Streak)
	case Loss:
		t.Losses++
		t.Streak = 0
	case Tie:
		t.Ties++
		t.Streak = 0
	}
}

// Rounds is how many have been counted.
func (t Tally) Rounds() int { return t.Wins + t.Losses + t.Ties }

// Used is how often the player made a throw.
func (t Tally) Used(throw Throw) int { return t.used[throw-1] }
