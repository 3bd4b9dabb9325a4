package projections

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections/stats"
)

const topWinners = 5

// MemoryBests is what a game of Memory shows of the ledger: best times, wins
// and the Top 5 winners. Its methods may be called while a game is being read.
type MemoryBests struct {
	ledger *stats.Ledger
}

// A BestTime is one board, cleared alone or in a race.
type BestTime struct {
	Game   events.Subject
	Player events.PlayerID
	Pairs  int
	Time   time.Duration
	// Place is among the times that it is listed with. Equal ones share it.
	Place int
}

// A Feat is what a time meant on the day when it was set.
type Feat int

// The feats, from the least.
const (
	NoFeat Feat = iota
	// OwnBest is faster than the player had ever been at that size.
	OwnBest
	// ClubBest is faster than anyone had been.
	ClubBest
)

// Fastest is the club's three best times at a size.
func (m *MemoryBests) Fastest(pairs int) []BestTime {
	return bestTimes(m.ledger.MemoryBoards().Times[pairs])
}

// Own is a player's three best times at a size.
func (m *MemoryBests) Own(pairs int, player events.PlayerID) []BestTime {
	times, _ := m.ledger.MemoryRecord(player, pairs)
	return bestTimes(times)
}

// Wins is how many races and games of turns a player has won.
func (m *MemoryBests) Wins(player events.PlayerID) int {
	_, wins := m.ledger.MemoryRecord(player, 0)
	return wins
}

// TopWinners is the five players who have won a race in the least time, each
// with that time, and anyone who shares the fifth place.
func (m *MemoryBests) TopWinners() []BestTime {
	return bestTimes(m.ledger.MemoryBoards().Winners.Top(topWinners))
}

// OnTop reports whether a game's player is among the TopWinners.
func (m *MemoryBests) OnTop(player events.PlayerID) bool {
	player = m.ledger.Who(player)
	return slices.ContainsFunc(m.TopWinners(), func(best BestTime) bool { return best.Player == player })
}

// Feat is what a seat's time on a cleared board meant. The zero MemoryBests,
// which stands in where a game is read without its club, knows of none.
func (m *MemoryBests) Feat(game events.Subject, seat int) Feat {
	if m.ledger == nil {
		return NoFeat
	}
	switch own, all := m.ledger.Bettered(game, seat); {
	case all:
		return ClubBest
	case own:
		return OwnBest
	default:
		return NoFeat
	}
}

func bestTimes(board stats.Leaderboard) []BestTime {
	times := make([]BestTime, len(board))
	for i, e := range board {
		times[i] = BestTime{Game: e.Game.Subject, Player: e.Player, Pairs: e.Of, Time: time.Duration(e.Value) * time.Millisecond, Place: e.Place}
	}
	return times
}
