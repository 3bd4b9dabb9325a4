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

// A Profile is what one player's results add up to.
type Profile struct {
	Bowling Bowler
	Memory  Recaller
	RPSLS   Thrower
	// Played counts their games, and Recent has the last few, the newest first.
	Played int
	Recent []Played
	// Met counts their rivals, and Rivals has the few whom they have met most often.
	Met    int
	Rivals []Rivalry
}

// Profile is a player's figures in every game.
func (l *Ledger) Profile(player events.PlayerID) Profile {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.career(player)
	p := Profile{
		Bowling: c.bowling.bowler(), Memory: c.memory.recaller(), RPSLS: l.thrower(player),
		Played: c.played, Met: len(c.rivals), Rivals: c.closest(),
	}
	for _, game := range c.recent {
		switch game := game.(type) {
		case *bowled:
			p.Recent = append(p.Recent, l.playedGame(player, game, ""))
		case finish:
			p.Recent = append(p.Recent, l.playedDeal(player, game))
		case round:
			p.Recent = append(p.Recent, l.wholeMatch(player, game))
		}
	}
	return p
}

// A career is a profile's running sums. It is added up from the player's lines
// when it is first asked for, and then takes each new result as that comes. A
// nil career is one that nobody has asked for, and takes nothing.
type career struct {
	player  events.PlayerID
	rulings *club.Rulings

	bowling bowlingCareer
	memory  memoryCareer
	played  int
	recent  []line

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
	for _, g := range l.bowling.of(player, l.rulings) {
		c.addGame(g)
	}
	for _, f := range l.memory.of(player, l.rulings) {
		c.addFinish(f)
	}
	for _, r := range l.rpsls.of(player, l.rulings) {
		c.addRound(r)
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
