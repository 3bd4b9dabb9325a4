package sheets

import (
	"github.com/scorehall/scorehall/events/club"
)

var substitutes = whole(`(?i)subs?|substitutes?|spares?|reserves?`)

// ReadLeagueRoster is ReadTeams for a league. It also knows the heading Book. A substitute has
// no Team, and a row with a Team and no Name stands for a team that may have no bowlers yet.
func ReadLeagueRoster(file []byte) ([]RosterRow, error) {
	t, err := vocabulary{first: true, season: true}.rosterTable(file, true)
	if err != nil {
		return nil, err
	}
	t.settleNames()
	var roster []RosterRow
	given := map[club.NameKey]int{}
	for _, row := range t.rows {
		if t.isAside(row) {
			continue
		}
		r := t.bowler(row)
		if substitutes.MatchString(r.Team) {
			r.Team = ""
		}
		if vacancy.MatchString(r.Name) {
			r.Name = ""
		}
		if r.Name != "" || r.Team == "" {
			t.checkListedOnce(r, given)
		}
		roster = append(roster, r)
	}
	return roster, t.err()
}
