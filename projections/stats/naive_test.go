package stats_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/events/rpsls"
)

// A naive count goes through every game as it stands, and shares nothing with the ledger.
type naive struct {
	competitions []competition
	deals        []deal
	rounds       []playedRound
	into         map[events.PlayerID]events.PlayerID
	erased       map[events.PlayerID]bool
	struck       map[club.GameRef]bool
}

type playedRound struct {
	in match
	rpsls.Round
}

// A figure is one number of one player, such as their pins in official regulation games.
type figure struct {
	player events.PlayerID
	name   string
}

// counts leave out every figure that is 0.
type counts map[figure]int

func (c counts) set(player events.PlayerID, name string, value int) {
	if delete(c, figure{player, name}); player != "" && value != 0 {
		c[figure{player, name}] = value
	}
}

func (c counts) add(player events.PlayerID, name string, n int) {
	c.set(player, name, c[figure{player, name}]+n)
}

func (c counts) most(player events.PlayerID, name string, n int) {
	c.set(player, name, max(c[figure{player, name}], n))
}

func (c counts) least(player events.PlayerID, name string, n int) {
	if was := c[figure{player, name}]; was == 0 || n < was {
		c.set(player, name, n)
	}
}

func (c counts) meet(player, rival events.PlayerID, game string, lead int) {
	if rival != "" && rival != player {
		c.add(player, fmt.Sprint(game, " against ", rival, " ", min(max(lead, -1), 1)), 1)
	}
}

func (n *naive) who(player events.PlayerID) events.PlayerID {
	if other, merged := n.into[player]; merged {
		return n.who(other)
	}
	if n.erased[player] {
		return ""
	}
	return player
}

// count adds up the games whose dates are within a period.
func (n *naive) count(within func(date string) bool) counts {
	c := counts{}
	for _, game := range n.competitions {
		if within(state(game).Date) && !state(game).Abandoned && !n.struck[club.GameRef{Subject: game.Subject()}] {
			n.countBowling(c, game)
		}
	}
	for _, game := range n.deals {
		if within(game.Chain().At.Local().Format(time.DateOnly)) && !n.struck[club.GameRef{Subject: game.Subject()}] {
			n.countMemory(c, state(game))
		}
	}
	for _, r := range n.rounds {
		if within(r.At.Local().Format(time.DateOnly)) && !n.struck[club.GameRef{Subject: r.in.Subject()}] {
			n.countRound(c, state(r.in), r.Round)
		}
	}
	return c
}

func (n *naive) countBowling(c counts, game competition) {
	comp := state(game)
	form := fmt.Sprint(comp.Official, " ", comp.Rules, " ")
	counted := func(e *bowling.Entry, i int) bool {
		return e.Games[i].Over() && !e.Games[i].Blind && !n.struck[club.GameRef{Subject: game.Subject(), Entry: e.Number, Game: i + 1}]
	}
	for _, e := range comp.Entries {
		player := n.who(e.Person.Player)
		for i := range e.Games {
			if !counted(e, i) {
				continue
			}
			score := e.Games[i].Score()
			c.add(player, form+"games", 1)
			c.add(player, form+"pins", score)
			c.most(player, form+"high game", score)
			if i%3 == 2 && counted(e, i-1) && counted(e, i-2) {
				c.most(player, form+"high series", score+e.Games[i-1].Score()+e.Games[i-2].Score())
			}
			sheet := comp.Rules.Write(e.Games[i].Frames...)
			c.add(player, form+"strikes", strings.Count(sheet, "X"))
			c.add(player, form+"spares", strings.Count(sheet, "/"))
			if sheet != "" && !slices.ContainsFunc(strings.Fields(sheet), func(frame string) bool { return frame[0] != 'X' && frame[1] != '/' }) {
				c.add(player, form+"clean", 1)
			}
			for _, other := range comp.Entries {
				if counted(other, i) {
					c.meet(player, n.who(other.Person.Player), "bowling", score-other.Games[i].Score())
				}
			}
		}
	}
}

func (n *naive) countMemory(c counts, g *memory.Game) {
	for _, result := range g.Results() {
		player, ms := n.who(result.Player), int(result.Time.Milliseconds())
		c.add(player, "deals", 1)
		if result.Won {
			c.add(player, "deals won", 1)
		}
		if g.Mode != memory.Turns {
			c.least(player, fmt.Sprint("fastest ", g.Pairs), ms)
			c.add(player, fmt.Sprint("moves ", g.Pairs), result.Moves)
		}
		if g.Mode == memory.Race && result.Won {
			c.least(player, "fastest win", ms)
		}
		for _, other := range g.Results() {
			c.meet(player, n.who(other.Player), "memory", other.Place-result.Place)
		}
	}
}

func (n *naive) countRound(c counts, m *rpsls.Match, round rpsls.Round) {
	for i, seat := range m.Seats {
		player, own := n.who(seat.Person.Player), round.Throws[i]
		outcome := own.Against(round.Throws[1-i])
		c.add(player, "threw "+own.Word(), 1)
		for _, against := range []string{"all", string(m.Opponent)} {
			c.add(player, against+" rounds", 1)
			if outcome == rpsls.Win {
				c.add(player, against+" wins", 1)
				c.add(player, against+" streak", 1)
			} else {
				c.set(player, against+" streak", 0)
			}
			c.most(player, against+" longest", c[figure{player, against + " streak"}])
		}
		if !m.Computer() {
			c.meet(player, n.who(m.Seats[1-i].Person.Player), "rpsls", int(outcome))
		}
	}
}
