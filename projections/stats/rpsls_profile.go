package stats

import (
	"maps"
	"slices"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/rpsls"
)

func (t *rpslsResults) thrower(player events.PlayerID) Thrower {
	sum := t.sum(Span{}, player, t.ledger.rulings)
	return Thrower{All: sum.All, Against: maps.Clone(sum.Against)}
}

func (r round) addTo(c *career) {
	if c == nil {
		return
	}
	// A match is one game, which is as new as its latest round. After a merge, a player may be on both its sides.
	if r.opens && (r.side == 1 || c.rulings.Who(r.rival()) != c.player) {
		c.played++
	}
	c.recent = slices.DeleteFunc(c.recent, func(other line) bool { return other.ref() == r.ref() })
	c.recent = keepFirst(c.recent, line(r), newest, recentGames)
	if !struck(c.rulings, r.in.ref) {
		c.against(r.rival(), true).RPSLS.count(r.lead())
	}
}

// A PlayedMatch is the rounds of a match that the filter chose.
type PlayedMatch struct {
	Opponent rpsls.Opponent
	// This is a WinLoss, under the name that its field was released with.
	Record
}

func (t *rpslsResults) list(player events.PlayerID, filter Filter) (games []Played) {
	var streak [2]int
	if filter.Streak {
		streak = t.sum(filter.Span, player, t.ledger.rulings).best
	}
	places := map[*match]int{}
	for _, r := range t.of(player, t.ledger.rulings) {
		if !filter.Span.has(r.day) || filter.Streak && (r.order < streak[0] || r.order > streak[1]) {
			continue
		}
		place, listed := places[r.in]
		if !listed {
			place, places[r.in], games = len(games), len(games), append(games, r.begun(t.ledger, player))
		}
		games[place].Day, games[place].order = r.day, r.order
		games[place].RPSLS.count(r.lead())
	}
	return slices.DeleteFunc(games, func(played Played) bool { return !filter.takes(played) })
}

// begun is the round's match, with no rounds yet.
func (r round) begun(l *Ledger, player events.PlayerID) Played {
	played := l.played(r)
	played.RPSLS = &PlayedMatch{Opponent: r.in.opponent}
	l.note(&played, player, r.rival())
	return played
}

func (r round) played(l *Ledger, player events.PlayerID) Played {
	played := r.begun(l, player)
	for i, side := range r.in.records {
		if record := &played.RPSLS.Record; l.rulings.Who(r.in.players[i]) == player {
			record.Won, record.Lost, record.Tied = record.Won+side.Won, record.Lost+side.Lost, record.Tied+side.Tied
		}
	}
	return played
}
