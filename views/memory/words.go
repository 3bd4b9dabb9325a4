// Package memory draws the board, its sidebar and the result.
package memory

import (
	"fmt"
	"net/url"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
	"github.com/scorehall/scorehall/views"
	"github.com/scorehall/scorehall/views/address"
)

const emoji = "third_party/fluent-emoji/"

// Game is how Memory presents itself.
func Game() views.Game {
	return views.Game{Kind: memory.Kind, Name: "Memory", Picture: emoji + "fox.svg"}
}

// A Reading is a game together with the club's names and best times. Every
// Memory view is made from one, and none can reach the deck of a running game.
type Reading struct {
	*memory.Game
	Subject events.Subject
	Chain   events.Chain
	Names   views.Names
	Bests   *projections.MemoryBests
}

// A Viewer says which of the seats a browser holds. A watcher holds none.
type Viewer [memory.MaxPlayers]bool

func (v Viewer) holds(seat int) bool { return v[seat-1] }

func (v Viewer) seated() bool { return v != Viewer{} }

func (r Reading) name(seat int) string {
	if name := r.Names(r.Seats[seat-1].Person.Player); name != "" {
		return name
	}
	return fmt.Sprintf("Entry %d", seat)
}

// NewGame is the address of the start form, set as it was for a game.
func NewGame(r Reading) string {
	query := url.Values{"mode": {string(r.Mode)}, "pairs": {strconv.Itoa(r.Pairs)}, "delay": {strconv.Itoa(r.DelayMS)}}
	if last := len(r.Seats) - 1; r.Seats[last].Browser != r.Seats[0].Browser {
		query.Set("devices", "own")
		query.Set("guests", strconv.Itoa(last))
	}
	return address.WithQuery(address.NewMemory, query)
}

// Offer says what a guest is invited to.
func Offer(r Reading) string {
	to := "take turns"
	if r.Mode == memory.Race {
		to = "a race"
	}
	return fmt.Sprintf("%s invites you to %s at Memory, with %d pairs to find.", r.name(1), to, r.Pairs)
}

func (r Reading) title() string {
	return fmt.Sprintf("%s, %d pairs", modeChoice(r.Mode).Label, r.Pairs)
}

func modeChoice(mode memory.Mode) views.Choice {
	choice := views.Choice{Value: string(mode)}
	switch mode {
	case memory.Solo:
		choice.Label, choice.Detail = "Against the clock", "One player. How fast can you be?"
	case memory.Race:
		choice.Label, choice.Detail = "Race", "Two players. The faster one wins."
	case memory.Turns:
		choice.Label, choice.Detail = "Taking turns", "Two to four players. The most pairs win."
	}
	return choice
}
