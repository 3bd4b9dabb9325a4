package memory

import (
	"fmt"
	"time"

	"github.com/scorehall/scorehall/events"
)

// HalfRun returns the boards of a race in which one is cleared and the other is not. Otherwise both are nil.
func (g *Game) HalfRun() (cleared, other *Board) {
	switch {
	case g.Mode != Race || g.Boards[0].Cleared() == g.Boards[1].Cleared():
		return nil, nil
	case g.Boards[0].Cleared():
		return g.Boards[0], g.Boards[1]
	default:
		return g.Boards[1], g.Boards[0]
	}
}

// walkedOff is how long a cleared board waits for a clock that stands still.
const walkedOff = 10 * time.Minute

// Claimable is the seat that can claim the race, and from when: the moment at which the other
// clock has passed their time, so that not even a draw is left, or has kept them waiting too long.
func (g *Game) Claimable(now time.Time) (seat int, from time.Time) {
	cleared, other := g.HalfRun()
	if cleared == nil || !g.Running() {
		return 0, time.Time{}
	}
	left := cleared.moved + time.Millisecond - other.Time(now)
	if left > 0 && !other.Ticking() {
		waiting := min(cleared.clock.read(now)-cleared.moved, now.Sub(other.clock.since))
		left = walkedOff - waiting
	}
	return cleared.Turn, now.Add(left)
}

// Claim ends a race that the other player can no longer win or draw. Sent by that player, it concedes the race.
type Claim struct{}

// Decide yields no event once the race has a result.
func (Claim) Decide(g *Game, from events.Caller) (events.Decision, error) {
	by, err := g.player(from)
	winner, since := g.Claimable(from.Now)
	switch {
	case err != nil || g.Finished():
		return events.Decision{}, err
	case g.Abandoned:
		return events.Decision{}, events.Invalidf("This game was abandoned.")
	case winner == 0 || from.Now.Before(since):
		return events.Decision{}, events.Invalidf("A race can be claimed once one board is cleared, and the other board's clock has passed that time or has stood still for ten minutes.")
	case g.Seats.Holds(from.Browser, winner):
		by, err = g.Seats.Actor(from, winner)
	}
	return events.Decision{Event: raceClaimed{Seat: winner}, By: by}, err
}

// raceClaimed gives the race to a seat, and stops the other board for good.
type raceClaimed struct {
	Seat int `json:"seat"`
}

func (raceClaimed) Type() string { return "memory.race-claimed" }

func (raceClaimed) command() command { return Claim{} }

func (e raceClaimed) apply(g *Game, r events.Record) error {
	cleared, other := g.HalfRun()
	if cleared == nil || cleared.Turn != e.Seat {
		return fmt.Errorf("seat %d has not cleared its board alone in a race", e.Seat)
	}
	other.clock.setPaused(true, r.At)
	g.claimed, g.Last = true, Step{Deed: Claimed, Seat: g.seatOf(r.By)}
	return nil
}

// Leave ends a game early. A race that can be claimed goes to its winner, so
// that the loser can't wipe it out, and any other game is abandoned.
type Leave struct{}

// Decide is that of Claim, or else of Abandon.
func (Leave) Decide(g *Game, from events.Caller) (events.Decision, error) {
	if claim, err := (Claim{}).Decide(g, from); err == nil {
		return claim, nil
	}
	return Abandon{}.Decide(g, from)
}
