package memory

import "github.com/scorehall/scorehall/events"

// An Outcome is a finished game, or the one cleared board of a race that is running or
// was abandoned, whose time counts whatever happens next. Any other game has none.
type Outcome struct {
	Terms
	// Results has the best first.
	Results []Result

	// HalfRun says that it is such a race.
	HalfRun bool
}

// Outcome changes when a race's first board is cleared, and when the game is finished.
func (g *Game) Outcome(earlier events.Outcome) events.Outcome {
	if g.Finished() && (earlier == nil || !earlier.Settled()) {
		return &Outcome{Terms: g.Terms, Results: g.Results()}
	}
	if cleared, _ := g.HalfRun(); cleared != nil && earlier == nil {
		return &Outcome{Terms: g.Terms, Results: []Result{g.resultOf(cleared.Turn)}, HalfRun: true}
	}
	return earlier
}

// Settled reports whether the game is finished.
func (o *Outcome) Settled() bool { return !o.HalfRun }

// Placings have the pairs found as their scores. In a race, the times decide.
func (o *Outcome) Placings() (placings []events.Placing) {
	for _, r := range o.Results {
		placings = append(placings, events.Placing{Entry: r.Seat, Players: []events.PlayerID{r.Player}, Score: r.Pairs, Place: r.Place})
	}
	return placings
}
