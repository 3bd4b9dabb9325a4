package rpsls

import (
	"strconv"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// idleAfter is how long a match stays on the dashboard with nobody throwing.
// An open-ended match is seldom ended, and would otherwise stay for ever.
const idleAfter = 10 * time.Minute

// A Listing is a match, and who is looking at the dashboard.
type Listing struct {
	Reading
	From events.Caller
}

// Card is the match on the dashboard, unless it is idle or was never played. An unfinished
// one stays there for its players, unless it is the sort that the menu's own button resumes.
func Card(l Listing) (views.Card, bool) {
	r, from := l.Reading, l.From
	seated := r.Seats.First(from.Browser) != 0
	kept := seated && (r.FirstTo != 0 || !r.Computer())
	if r.Running() && !kept && from.Now.Sub(r.Chain.At) > idleAfter || !r.Running() && len(r.Rounds) == 0 {
		return views.Card{}, false
	}
	card := views.Card{Title: r.title(), Status: "Finished", Action: "See the result"}
	badge, best := "Winner", r.Winner()
	switch {
	case r.Abandoned():
		card.Status = "Abandoned"
	case r.Running():
		card.Status, card.Action, badge, best = r.seenBy(Viewer{}).progress(), "Watch", "Leads", r.Leader()
		if seated {
			card.Action, card.Mine = "Back to the match", true
		}
	}
	for side := 1; side <= 2; side++ {
		row := views.CardRow{Name: r.name(side), Score: strconv.Itoa(r.Tally(side).Wins)}
		if side == best {
			row.Badge = badge
		}
		card.Rows = append(card.Rows, row)
	}
	return card, true
}
