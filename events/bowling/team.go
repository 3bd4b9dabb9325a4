package bowling

// A Team is the entries that bowl for one, in the order of entry.
type Team []*Entry

// TeamsByName sorts the entries into their teams.
func (c *Competition) TeamsByName() map[string]Team {
	teams := map[string]Team{}
	for _, e := range c.Competitors() {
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

// TeamPins is one team's pins and handicap so far. It has no place.
func (c *Competition) TeamPins(name string) Rank {
	var team Team
	for _, e := range c.Entries {
		if e.Team == name {
			team = append(team, e)
		}
	}
	return team.pins()
}

func (t Team) pins() (sum Rank) {
	for _, e := range t {
		own, blind := e.pins()
		sum.Scratch += own.Scratch + blind.Scratch
		sum.Handicap += own.Handicap + blind.Handicap
	}
	return sum
}

// TeamsEver has every team that there has been, each always at the same index.
func (c *Competition) TeamsEver() []string { return c.teamsEver }
