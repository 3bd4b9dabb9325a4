package stats

import (
	"cmp"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// Every list of a profile has an end, so that its size does not grow with the years.
const (
	recentGames  = 6
	closeRivals  = 6
	commonLeaves = 8
	trendLength  = 30
)

// Profile is a player's figures in every game.
func (l *Ledger) Profile(player events.PlayerID) Profile {
	defer l.lock()()
	c := l.career(player)
	p := l.figures(c)
	p.Played, p.Met, p.Rivals = c.played, len(c.rivals), c.closest()
	for _, game := range c.recent {
		p.Recent = append(p.Recent, game.played(l, player))
	}
	return p
}

// A career is a profile's running sums. It is added up from the player's lines
// when it is first asked for, and then takes each new result as that comes. A
// nil career is one that nobody has asked for, and takes nothing.
type career struct {
	player  events.PlayerID
	rulings *club.Rulings

	eachCareer
	played int
	recent []line

	rivals     map[events.PlayerID]*rival
	contenders []*rival
}

// mostCareers bounds the memory that they take, since each may have the whole club as rivals.
const mostCareers = 200

func (l *Ledger) career(player events.PlayerID) *career {
	if c := l.careers[player]; c != nil {
		return c
	}
	for other := range l.careers {
		if len(l.careers) < mostCareers {
			break
		}
		delete(l.careers, other)
	}
	c := &career{player: player, rulings: l.rulings}
	for _, g := range l.games {
		g.addTo(c)
	}
	if c.played > 0 {
		l.careers[player] = c
	}
	return c
}

// careerOf is the career that a game's player adds to, if it is being kept.
func (l *Ledger) careerOf(player events.PlayerID) *career { return l.careers[l.rulings.Who(player)] }

// list counts a game among those played, whether it is struck or not.
func (c *career) list(game line) {
	c.played++
	c.recent = keepFirst(c.recent, game, newest, recentGames)
}

func newest[L line](a, b L) int {
	first, second := a.when(), b.when()
	return cmp.Or(int(second.day-first.day), second.order-first.order, b.ref().Game-a.ref().Game)
}
