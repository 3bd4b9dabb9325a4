package bowling

// Winners are those in first place: teams in the Teams format, and entries in any other.
type Winners struct {
	Teams   []string
	Entries []*Entry
	Total   int
	// Unopposed says that nobody else took part, and TieBroken that the second has the same total.
	Unopposed, TieBroken bool
}

// Winners are those who win if the standings stay as they are. There are none if everyone was absent.
func (c *Competition) Winners() (w Winners) {
	var ranks []Rank
	// A second who dropped out has lost no tie.
	contested := true
	if c.Format == Teams {
		for _, s := range c.TeamStandings() {
			if ranks = append(ranks, s.Rank); s.Place == 1 {
				w.Teams = append(w.Teams, s.Team)
			}
		}
	} else {
		for _, s := range c.Standings() {
			if s.Place == 1 {
				w.Entries = append(w.Entries, s.Entry)
			}
			if s.Place != 0 {
				ranks, contested = append(ranks, s.Rank), contested && (len(ranks) != 1 || !s.Entry.droppedOut() || s.RolledOff)
			}
		}
	}
	if len(ranks) == 0 {
		return w
	}
	w.Total, w.Unopposed = ranks[0].Total(), len(ranks) == 1
	w.TieBroken = contested && !w.Unopposed && !ranks[0].Tied && ranks[1].Total() == w.Total
	return w
}
