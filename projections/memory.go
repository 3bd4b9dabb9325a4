package projections

import (
	"slices"
	"sync"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

const (
	bestTimesKept = 3
	topWinners    = 5
)

// MemoryBests is what finished games of Memory add up to: best times, wins and
// the Top 5 winners. Its methods may be called while a game is being read.
type MemoryBests struct {
	mu      sync.RWMutex
	fastest map[timesKey][]BestTime
	wins    map[events.PlayerID]int
	top     []BestTime
	feats   map[featKey]Feat
}

// timesKey is one list of times. The club's has no player.
type timesKey struct {
	pairs  int
	player events.PlayerID
}

type featKey struct {
	game events.Subject
	seat int
}

// A BestTime is one board, cleared alone or in a race.
type BestTime struct {
	Game   events.Subject
	Player events.PlayerID
	Pairs  int
	Time   time.Duration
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

func newMemoryBests() *MemoryBests {
	return &MemoryBests{fastest: map[timesKey][]BestTime{}, wins: map[events.PlayerID]int{}, feats: map[featKey]Feat{}}
}

// Fastest is the club's three best times at a size.
func (m *MemoryBests) Fastest(pairs int) []BestTime { return m.Own(pairs, "") }

// Own is a player's three best times at a size.
func (m *MemoryBests) Own(pairs int, player events.PlayerID) []BestTime {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clone(m.fastest[timesKey{pairs, player}])
}

// Wins is how many races and games of turns a player has won.
func (m *MemoryBests) Wins(player events.PlayerID) int {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.wins[player]
}

// TopWinners is the five players who have won a race in the least time, each with that time.
func (m *MemoryBests) TopWinners() []BestTime {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clone(m.top)
}

// Feat is what a seat's time in a finished game meant.
func (m *MemoryBests) Feat(game events.Subject, seat int) Feat {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.feats[featKey{game, seat}]
}

// tally counts a game once, at the match that finishes it.
func (m *MemoryBests) tally(game Snapshot[*memory.Game], _ events.Record) {
	g := game.State
	if g.Last.Deed != memory.Matches || !g.Finished() {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	results := g.Results()
	club := timesKey{pairs: g.Pairs}
	clubBest := m.beats(club, results[0].Time)
	for _, result := range results {
		if result.Won {
			m.wins[result.Player]++
		}
		if !g.Mode.Timed() {
			continue
		}
		own, feat := timesKey{g.Pairs, result.Player}, featKey{game.Subject, result.Seat}
		if clubBest && result.Place == 1 {
			m.feats[feat] = ClubBest
		} else if m.beats(own, result.Time) {
			m.feats[feat] = OwnBest
		}
		best := BestTime{Game: game.Subject, Player: result.Player, Pairs: g.Pairs, Time: result.Time}
		m.fastest[club] = ranked(m.fastest[club], best, bestTimesKept)
		m.fastest[own] = ranked(m.fastest[own], best, bestTimesKept)
		if result.Won {
			m.rankWinner(best)
		}
	}
}

func (m *MemoryBests) beats(list timesKey, took time.Duration) bool {
	return len(m.fastest[list]) == 0 || took < m.fastest[list][0].Time
}

// rankWinner keeps each player on the Top 5 once, with their fastest win.
func (m *MemoryBests) rankWinner(win BestTime) {
	if i := slices.IndexFunc(m.top, func(b BestTime) bool { return b.Player == win.Player }); i >= 0 {
		if m.top[i].Time <= win.Time {
			return
		}
		m.top = slices.Delete(m.top, i, i+1)
	}
	m.top = ranked(m.top, win, topWinners)
}

// ranked puts a time in its place, behind any equal one that was set earlier.
func ranked(list []BestTime, best BestTime, kept int) []BestTime {
	place := slices.IndexFunc(list, func(b BestTime) bool { return b.Time > best.Time })
	if place < 0 {
		place = len(list)
	}
	list = slices.Insert(list, place, best)
	return list[:min(len(list), kept)]
}
