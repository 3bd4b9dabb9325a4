package league

import (
	"fmt"

	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

// cardRows is how many teams a league's card shows.
const cardRows = 3

// Card is a running season on the home page, with its leaders and the night that is next.
func Card(s Scene) views.Card {
	card := views.Card{
		Game: Game(), Address: address.Game(s.Subject), Title: s.Name, Status: "Not begun", Action: "Standings", Day: s.Weeks[s.current()-1].Date,
	}
	if week := s.Latest(); week > 0 {
		card.Status = fmt.Sprint("After week ", week)
		standings := s.Standings(s.PartSoFar(week))
		for _, standing := range standings[:min(len(standings), cardRows)] {
			card.Rows = append(card.Rows, views.CardRow{Name: s.TeamName(standing.Team), Score: fmt.Sprint(standing.Won)})
		}
		card.More = len(standings) - len(card.Rows)
	}
	return card
}
