package bowling

import (
	"fmt"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// Card is the game on the dashboard, for one viewer.
func (r Reading) Card(from events.Caller) views.Card {
	card := views.Card{Title: rulesChoice(r.Rules).Label + " game", Status: "Finished", Action: "See the result"}
	badge := "Winner"
	if turn, running := r.Up(r.Lanes[0]); running {
		card.Status, card.Action, badge = fmt.Sprintf("Frame %d", turn.Frame), "Watch", "Leads"
		if _, err := r.Scorer(r.Lanes[0], from); err == nil {
			card.Action, card.Mine = "Back to the lane", true
		}
	}
	if r.Abandoned {
		card.Status, card.Action, badge = "Abandoned", "See the sheet", ""
	}
	for _, s := range r.Standings() {
		row := views.CardRow{Name: r.Name(s.Entry.Number), Score: strconv.Itoa(s.Total())}
		if s.Place == 1 && len(r.Entries) > 1 && (s.Total() > 0 || !r.Running()) {
			row.Badge = badge
		}
		card.Rows = append(card.Rows, row)
	}
	return card
}
