package memory

import "github.com/scorehall/scorehall/events"

// An Outcome is a finished game. One that is running or was abandoned has none.
type Outcome struct {
	Terms
	// Results has the best first.
	Results []Result
}

// Outcome never changes once there is one.
func (g *Game) Outcome(earlier events.Outcome) events.Outcome {
	if earlier != nil || !g.Finished() {
		return earlier
	}
	return &Outcome{Terms: g.Terms, Results: g.Results()}
}

// Settled is always true.
func (*Outcome) Settled() bool { return true }

// Placings have the pairs found as their scores. In a race, the times decide.
func (o *Outcome) Placings() (placings []events.Placing) {
	for _, r := range o.Results {
		placings = append(placings, events.Placing{Entry: r.Seat, Players: []events.PlayerID{r.Player}, Score: r.Pairs, Place: r.Place})
	}
	return placings
}
