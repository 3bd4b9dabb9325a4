package rpsls

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
	"github.com/scorehall/scorehall/views"
)

// Tell puts a record in plain words, given the match just after it.
func (r Reading) Tell(record events.Record) views.Line {
	a := r.seenBy(Viewer{})
	switch record.Type {
	case rpsls.Started{}.Type():
		return views.Line{Text: fmt.Sprintf("%s started the match: %s.", r.name(1), strings.ToLower(r.title()+", "+r.length()))}
	case rpsls.SeatTaken{}.Type():
		return views.Line{Text: r.name(rpsls.InvitedSeat) + " joined."}
	case rpsls.Committed{}.Type():
		return views.Line{Text: fmt.Sprintf("The computer sealed its throw for round %d: %.12s…", len(r.Rounds)+1, r.Commitment())}
	case rpsls.Stopped{}.Type():
		return views.Line{Text: a.say(), By: r.name(r.Seats.First(record.By.Browser)), Marked: true}
	}
	if _, settled := r.Settled(record); settled && r.Running() {
		last, _ := a.last()
		return views.Line{Text: fmt.Sprintf("Round %d. %s", len(r.Rounds), last)}
	}
	return views.Line{Text: a.say()}
}

// idleAfter is how long a match stays on the dashboard with nobody throwing.
// An open-ended match is seldom ended, and would otherwise stay for ever.
const idleAfter = 10 * time.Minute

// Card is the match on the dashboard, for one viewer, unless it is idle or was never played.
func (r Reading) Card(from events.Caller, changed time.Time) (views.Card, bool) {
	if r.Running() && from.Now.Sub(changed) > idleAfter || !r.Running() && len(r.Rounds) == 0 {
		return views.Card{}, false
	}
	card := views.Card{Title: r.title(), Status: "Finished", Action: "See the result"}
	badge, best := "Winner", r.Winner()
	switch {
	case r.Abandoned():
		card.Status = "Abandoned"
	case r.Running():
		card.Status, card.Action, badge, best = r.seenBy(Viewer{}).progress(), "Watch", "Leads", r.Leader()
		if card.Mine = r.Seats.First(from.Browser) != 0; card.Mine {
			card.Action = "Back to the match"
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

// Offer says what an invitation is to.
func (r Reading) Offer() string {
	return fmt.Sprintf("%s invites you to a match: %s. Neither of you sees the other's throw until both have chosen.", r.name(1), strings.ToLower(r.length()))
}
