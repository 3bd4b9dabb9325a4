package memory

import (
	"slices"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Mode is a way to play.
type Mode string

// The modes.
const (
	// Solo is one player against the clock.
	Solo Mode = "solo"
	// Race is two players, each with a board. The faster wins.
	Race Mode = "race"
	// Turns is two to four players at one board. The most pairs win.
	Turns Mode = "turns"
)

// MaxPlayers is the most seats that any mode has.
const MaxPlayers = 4

// Players is how many the mode seats, which is none if there is no such mode.
func (m Mode) Players() (least, most int) {
	switch m {
	case Solo:
		return 1, 1
	case Race:
		return 2, 2
	case Turns:
		return 2, MaxPlayers
	}
	return 0, 0
}

// Boards is how many decks the mode needs.
func (m Mode) Boards() int {
	if m == Race {
		return 2
	}
	return 1
}

// Timed reports whether the time is what counts.
func (m Mode) Timed() bool { return m != Turns }

// Sizes are the numbers of pairs that a board can have.
func Sizes() []int { return []int{5, 8, 10, 15} }

// Delays are the times, in milliseconds, for which two cards can be set to show.
func Delays() []int { return []int{1000, 1500, 3000} }

// Terms are what a game is played under.
type Terms struct {
	Mode    Mode `json:"mode"`
	Pairs   int  `json:"pairs"`
	DelayMS int  `json:"delay_ms"`
}

// Usual are the terms of a game for which nothing was chosen.
func Usual() Terms { return Terms{Mode: Solo, Pairs: 5, DelayMS: 1500} }

// Delay is how long a miss or a match shows.
func (t Terms) Delay() time.Duration { return time.Duration(t.DelayMS) * time.Millisecond }

// Check refuses terms that are not on offer.
func (t Terms) Check() error {
	switch _, most := t.Mode.Players(); {
	case most == 0:
		return events.Invalidf("%.20q is not a way to play. Choose solo, race or turns.", t.Mode).In("mode")
	case !slices.Contains(Sizes(), t.Pairs):
		return events.Invalidf("A board has 5, 8, 10 or 15 pairs.").In("pairs")
	case !slices.Contains(Delays(), t.DelayMS):
		return events.Invalidf("A miss shows for 1000, 1500 or 3000 milliseconds.").In("delay")
	}
	return nil
}
