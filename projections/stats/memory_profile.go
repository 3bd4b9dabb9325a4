package stats

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
)

// A Recaller is a player's Memory.
type Recaller struct {
	// Games counts every game in which they have a result, and Wins has a chance for each that was finished against others.
	Games int
	Wins  Rate
	// Sizes are those at which they have a time, the smallest first.
	Sizes []Size
}

// A Size is the boards of so many pairs that a player cleared by themselves.
type Size struct {
	Pairs, Boards int
	Best          LeaderboardRow
	// Moves is what the boards took, and Perfect what the same deals take with perfect recall.
	Moves, Perfect int
	// Trend has the latest boards, oldest first.
	Trend []Clearance
}

// MovesTenths are the averages of Moves and Perfect in tenths of a move, with the rest dropped.
func (s Size) MovesTenths() (moves, perfect int) {
	return 10 * s.Moves / max(s.Boards, 1), 10 * s.Perfect / max(s.Boards, 1)
}

// A Clearance is when a board was cleared, and how long it took.
type Clearance struct {
	At   time.Time
	Took time.Duration
}

// A memoryCareer is a Recaller while it is being added up.
type memoryCareer struct {
	Recaller
	sizes map[int]*Size
}

func (f finish) addTo(c *career) {
	if c == nil {
		return
	}
	c.list(f)
	if struck(c.rulings, f.in.ref) {
		return
	}
	for _, other := range f.in.finishes {
		c.against(other.Player, true).Memory.count(other.Place - f.Place)
	}
	c.memory.Games++
	if f.in.Mode != memory.Solo && f.in.settled {
		c.memory.Wins.count(f.Won)
	}
	if f.Ranked {
		size := entryOf(&c.memory.sizes, f.in.Pairs)
		size.Boards++
		size.Best.keepBest(f.entry(), lowest)
		size.Moves += f.Moves
		size.Perfect += perfectMoves(f.Deck)
		size.Trend = append(size.Trend[max(0, len(size.Trend)+1-trendLength):], Clearance{At: f.at, Took: f.Time})
	}
}

func (c memoryCareer) recaller() Recaller {
	r := c.Recaller
	for _, pairs := range memory.Sizes() {
		if kept := c.sizes[pairs]; kept != nil {
			size := *kept
			size.Pairs, size.Trend = pairs, slices.Clone(size.Trend)
			r.Sizes = append(r.Sizes, size)
		}
	}
	return r
}

// perfectMoves is what a deal takes someone who forgets nothing: they turn
// unseen cards from left to right, and take a pair as soon as they know of one.
func perfectMoves(deck memory.Deck) (moves int) {
	seen := make(map[memory.Animal]bool, len(deck)/2)
	for i := 0; i < len(deck); i++ {
		moves++
		first := deck[i]
		if seen[first] {
			continue
		}
		i++
		second := deck[i]
		if seen[second] {
			moves++
		}
		seen[first], seen[second] = true, true
	}
	return moves
}

// A PlayedDeal is one game of Memory.
type PlayedDeal struct {
	Terms  memory.Terms
	Result memory.Result
}

func (m *memoryResults) list(player events.PlayerID, filter Filter) (games []Played) {
	for _, f := range m.of(player, m.ledger.rulings) {
		if played := f.played(m.ledger, player); filter.takes(played) && (f.Won || !filter.Wins) {
			games = append(games, played)
		}
	}
	return games
}

func (f finish) played(l *Ledger, player events.PlayerID) Played {
	played := l.played(f)
	played.Memory = &PlayedDeal{Terms: f.in.Terms, Result: *f.Result}
	for _, other := range f.in.finishes {
		l.note(&played, player, other.Player)
	}
	return played
}
