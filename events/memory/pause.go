package memory

import "github.com/scorehall/scorehall/events"

// Pause stops a board's clock, hides its faces and refuses its flips.
type Pause struct {
	Board int `json:"board"`
}

// Decide yields no event when there is nothing to stop. A page sends this as
// it is left, and can't know whether its last flip ended the game.
func (cmd Pause) Decide(g *Game, from events.Caller) (events.Decision, error) {
	b, by, err := g.playerAt(cmd.Board, from)
	if idle := err != nil || b.Paused() || g.checkInPlay(b) != nil; idle {
		return events.Decision{}, err
	}
	return events.Decision{Event: Paused(cmd), By: by}, nil
}

// Paused holds a board as it is, with whatever is left of a delay.
type Paused Pause

// Type is the stored name.
func (Paused) Type() string { return "memory.board-paused" }

func (e Paused) command() command { return Pause(e) }

func (e Paused) apply(g *Game, r events.Record) error { return g.setPaused(e.Board, Stopped, r) }

// Resume lets a paused board go on. It is a move, so that one which is sent
// again can't undo a later pause.
type Resume struct {
	Board int `json:"board"`
}

// Decide yields no event when the board is not paused.
func (cmd Resume) Decide(g *Game, from events.Caller) (events.Decision, error) {
	b, by, err := g.playerAt(cmd.Board, from)
	if err != nil || !b.Paused() {
		return events.Decision{}, err
	}
	return events.Decision{Event: Resumed(cmd), By: by}, g.checkInPlay(b)
}

// Overtaken is the first record after seen that touched the board.
func (cmd Resume) Overtaken(g *Game, seen int) int { return g.overtaken(cmd.Board, seen) }

// Made reports whether the record resumed the same board.
func (cmd Resume) Made(_ *Game, r events.Record) bool {
	resumed, is := events.Holds[Resumed](r)
	return is && Resume(resumed) == cmd
}

// Resumed starts the clock again from where it stood.
type Resumed Resume

// Type is the stored name.
func (Resumed) Type() string { return "memory.board-resumed" }

func (e Resumed) command() command { return Resume(e) }

func (e Resumed) apply(g *Game, r events.Record) error { return g.setPaused(e.Board, WentOn, r) }

func (g *Game) setPaused(number int, deed Deed, r events.Record) error {
	b, err := g.board(number)
	if err != nil {
		return err
	}
	if deed == Stopped && b.Begun() {
		b.pauses++
	}
	b.clock.setPaused(deed == Stopped, r.At)
	g.note(b, r, Step{Deed: deed, Seat: g.seatOf(r.By)})
	return nil
}
