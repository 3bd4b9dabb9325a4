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
	return events.Decision{Event: boardPaused(cmd), By: by}, nil
}

// boardPaused holds a board as it is, with whatever is left of a delay.
type boardPaused Pause

func (boardPaused) Type() string { return "memory.board-paused" }

func (e boardPaused) command() command { return Pause(e) }

func (e boardPaused) apply(g *Game, r events.Record) error { return g.setPaused(e.Board, Paused, r) }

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
	return events.Decision{Event: boardResumed(cmd), By: by}, g.checkInPlay(b)
}

// Overtaken is the first record after seen that touched the board.
func (cmd Resume) Overtaken(g *Game, seen int) int { return g.overtaken(cmd.Board, seen) }

// Made reports whether the record resumed the same board.
func (cmd Resume) Made(_ *Game, r events.Record) bool {
	resumed, is := events.Holds[boardResumed](r)
	return is && Resume(resumed) == cmd
}

// boardResumed starts the clock again from where it stood.
type boardResumed Resume

func (boardResumed) Type() string { return "memory.board-resumed" }

func (e boardResumed) command() command { return Resume(e) }

func (e boardResumed) apply(g *Game, r events.Record) error { return g.setPaused(e.Board, Resumed, r) }

func (g *Game) setPaused(number int, deed Deed, r events.Record) error {
	b, err := g.board(number)
	if err != nil {
		return err
	}
	if deed == Paused && b.Begun() {
		b.pauses++
	}
	b.clock.setPaused(deed == Paused, r.At)
	g.note(b, r, Step{Deed: deed, Seat: g.seatOf(r.By)})
	return nil
}
