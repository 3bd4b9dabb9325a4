package bowling

// A Team is the entries that bowl for one, in the order of entry.
type Team []*Entry

// TeamsByName sorts the entries into their teams.
func (c *Competition) TeamsByName() map[string]Team {
	teams := map[string]Team{}
	for _, e := range c.Entries {
		teams[e.Team] = append(teams[e.Team], e)
	}
	return teams
}

// Score is the team's scratch pins so far in one game, blind scores included.
func (t Team) Score(game int) (pins int, begun bool) {
	for _, e := range t {
		g := &e.Games[game-1]
		pins, begun = pins+g.score, begun || g.Begun()
	}
	return pins, begun
}
