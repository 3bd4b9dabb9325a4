package bowling

import "github.com/scorehall/scorehall/events"

// HandicapTerms give each bowler a percentage of the gap between their average
// and a basis, for each game.
type HandicapTerms struct {
	Basis   int `json:"basis"`
	Percent int `json:"percent"`
	// Cap is the most that anyone gets, or 0 for no limit.
	Cap int `json:"cap,omitempty"`
	// Stated says that each handicap is the one that a score sheet gave. There is then no basis or percentage.
	Stated bool `json:"stated,omitempty"`
}

// AreStated is false for a scratch competition too.
func (h *HandicapTerms) AreStated() bool { return h != nil && *h == HandicapTerms{Stated: true} }

// UsualHandicap is 90% of 220.
func UsualHandicap() HandicapTerms { return HandicapTerms{Basis: 220, Percent: 90} }

// For is the handicap for an average, with the fraction dropped and never below
// zero. There is none without an average, or in a scratch competition.
func (h *HandicapTerms) For(average *int) int {
	if h == nil || average == nil {
		return 0
	}
	handicap := max(h.Basis-*average, 0) * h.Percent / 100
	if h.Cap > 0 {
		return min(handicap, h.Cap)
	}
	return handicap
}

func (h *HandicapTerms) check() error {
	switch {
	case h.AreStated():
	case h.Basis < 1 || h.Basis > MaxScore:
		return events.Invalidf("The basis is a score from 1 to %d.", MaxScore).In("basis")
	case h.Percent < 1 || h.Percent > 100:
		return events.Invalidf("The percentage is from 1 to 100.").In("percent")
	case h.Cap < 0 || h.Cap > MaxScore:
		return events.Invalidf("The cap is at most %d.", MaxScore).In("cap")
	}
	return nil
}
