package sheets

var substitutes = whole(`(?i)subs?|substitutes?|spares?|reserves?`)

// ReadLeagueRoster is ReadTeams for a league. It also knows the heading Book. A substitute has
// no Team, and a row with a Team and no Name stands for a team that may have no bowlers yet.
func ReadLeagueRoster(file []byte) ([]RosterRow, error) {
	return vocabulary{first: true, season: true}.rosterRows(file, true, func(r *RosterRow) bool {
		if substitutes.MatchString(r.Team) {
			r.Team = ""
		}
		if vacancy.MatchString(r.Name) {
			r.Name = ""
		}
		return r.Name != "" || r.Team == ""
	})
}
