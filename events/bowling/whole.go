package bowling

import "github.com/scorehall/scorehall/events"

// A Whole is a score that stands in place of frames. The zero Whole is none.
type Whole struct {
	Total *int `json:"total,omitempty"`
	// Blind says that the total is an absent bowler's, and not from a paper sheet.
	Blind bool `json:"blind,omitempty"`
}

func (w Whole) equal(other Whole) bool {
	return w.Blind == other.Blind && sameNumber(w.Total, other.Total)
}

func sameNumber(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

// checkWhole refuses a total that can't stand for a game under these terms.
func (t Terms) checkWhole(w Whole) *events.Refusal {
	switch {
	case w.Total != nil && (*w.Total < 0 || *w.Total > t.Rules.Best(nil)):
		return events.Invalidf("A game's total is from 0 to %d.", t.Rules.Best(nil))
	case w.Blind && t.Format != Teams:
		return events.Invalidf("A blind score counts only for a team, and these bowlers are not in teams.")
	case w.Blind && w.Total == nil:
		return events.Invalidf("A blind score needs a total.")
	}
	return nil
}
