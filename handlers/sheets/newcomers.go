package sheets

import (
	"math"

	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

// A Newcomer is a name in a sheet that no player has.
type Newcomer struct {
	Name string
	// Near is a name that this may be a misspelling of, or empty. Known says
	// that it is a player's, and is not in the sheet too.
	Near  string
	Known bool
}

// mostCompared bounds the search for near matches, which compares every pair of names.
const mostCompared = 2000

// KnownNames are the club's players, and any other names in the sheet that lead to one of them.
func (s ScoreSheet) KnownNames(people *projections.Club) []string {
	names := people.Names(math.MaxInt)
	for _, c := range s.Competitions {
		for _, name := range c.names {
			if player := people.Find(name); player != "" && club.KeyOf(people.Name(player)) != club.KeyOf(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Newcomers lists the sheet's names that are not among the players', in the order of the file.
func (s ScoreSheet) Newcomers(players []string) []Newcomer {
	isPlayer, inSheet := map[club.NameKey]bool{}, map[club.NameKey]bool{}
	for _, name := range players {
		isPlayer[club.KeyOf(name)] = true
	}
	var newcomers []Newcomer
	var names []string
	for _, c := range s.Competitions {
		for _, name := range c.names {
			key := club.KeyOf(name)
			if name != "" && !isPlayer[key] && !inSheet[key] && !erasedName.MatchString(name) {
				newcomers, names = append(newcomers, Newcomer{Name: name}), append(names, name)
			}
			inSheet[key] = true
		}
	}
	for i, near := range Near(names[:min(len(names), mostCompared)], players) {
		n := &newcomers[i]
		n.Near, n.Known = near, near != "" && !inSheet[club.KeyOf(near)]
		// Only one of the sheet's names can be taken for each player.
		inSheet[club.KeyOf(n.Near)] = true
	}
	return newcomers
}

// Recognise stores a newcomer's games as those of the player whom they nearly
// match. The ids stay, since the file is the same.
func (s ScoreSheet) Recognise(n Newcomer) {
	key := club.KeyOf(n.Name)
	for _, c := range s.Competitions {
		for i, name := range c.names {
			if n.Known && club.KeyOf(name) == key {
				c.names[i] = n.Near
			}
		}
	}
}
