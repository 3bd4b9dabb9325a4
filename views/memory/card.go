package memory

import (
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// forgotten is how long after its last record a game is still offered to watchers.
const forgotten = 30 * time.Minute

// A Listing is a game, and who is looking at the dashboard.
type Listing struct {
	Reading
	From events.Caller
}

// Card is the game on the dashboard, or false to leave it off. An unfinished
// game stays there for its players, however long ago it last changed.
func Card(l Listing) (views.Card, bool) {
	r, from := l.Reading, l.From
	card := views.Card{Title: r.title(), Status: "Finished", Action: "See the result"}
	for _, result := range r.Results() {
		row := views.CardRow{Name: r.name(result.Seat), Score: r.score(result)}
		if result.Won {
			row.Badge = "Winner"
		}
		card.Rows = append(card.Rows, row)
	}
	if !r.Running() {
		return card, !r.Abandoned
	}
	card.Status, card.Action = "Playing", "Watch"
	if b := r.BoardFor(from.Browser); !r.Seats.Full() {
		card.Status = "Waiting for players"
	} else if b.Paused() {
		card.Status = "Paused at " + stopwatch(b.Time(from.Now), 0)
	}
	if r.Seats.First(from.Browser) != 0 {
		card.Action, card.Mine = "Carry on", true
	}
	for i, seat := range r.Seats {
		if seat.Browser != "" {
			card.Rows = append(card.Rows, views.CardRow{Name: r.name(i + 1), Score: views.Count(r.BoardOf(i+1).Pairs(i+1), "pair")})
		}
	}
	return card, card.Mine || from.Now.Sub(r.Chain.At) < forgotten
}
