package bowling

import (
	"cmp"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views"
)

// cardRows is how many of a competition's standings its card shows.
const cardRows = 5

// A Listing is a competition, and who is looking at the dashboard.
type Listing struct {
	Reading
	From events.Caller
}

// Card is the competition on the dashboard.
func Card(l Listing) views.Card {
	r, from := l.Reading, l.From
	card := views.Card{Title: r.Title(), Status: r.stage(), Action: "See the result", Official: r.Official && r.Fixture == nil && !r.Abandoned}
	badge, running := "Winner", r.Running()
	_, notJudge := r.Judge(from)
	switch lane := r.ScoredBy(from.Browser); {
	case r.Abandoned:
		card.Action, badge = "See the sheet", ""
	case !running:
	case notJudge == nil && r.Official && r.Fixture == nil:
		card.Action, card.Address, card.Mine = "Judges' desk", r.JudgesHome(), true
	case notJudge == nil || lane != 0:
		card.Action, card.Address, card.Mine = "Back to the lane", r.LaneAddress(lane), true
	default:
		card.Action = "Watch"
	}
	if running {
		badge = "Leads"
	}
	if r.IsNight() {
		// Its scratch totals decide nothing.
		card.Address = cmp.Or(card.Address, r.leagueWeek())
		return card
	}
	rows := r.mainRanking().Rows
	if r.Official && len(rows) > cardRows {
		rows, card.More = rows[:cardRows], len(rows)-cardRows
	}
	for _, s := range rows {
		row := views.CardRow{Name: s.Name, Score: strconv.Itoa(s.Total())}
		if s.Place == 1 && len(rows) > 1 && (s.Total() > 0 || !running) {
			row.Badge = badge
		}
		card.Rows = append(card.Rows, row)
	}
	return card
}
