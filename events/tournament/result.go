package tournament

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/scorehall/scorehall/events"
)

// A Stage is how far a game has got.
type Stage string

// The stages.
const (
	// Unstarted is a game whose id the tournament has, and which has no record yet.
	Unstarted Stage = ""
	Running   Stage = "running"
	Finished  Stage = "finished"
	Abandoned Stage = "abandoned"
)

// A Result is all that a tournament knows of a game.
type Result struct {
	Stage Stage `json:"stage"`
	// Winner is side 1 or 2 of a finished game, or 0 if it ended level.
	Winner int             `json:"winner,omitempty"`
	Scores [2]events.Score `json:"scores,omitzero"`
	// Fingerprint is that of a game that has ended, as it then stood.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Wanted is what the game needs its judge for just now, in a few words. It is never noted.
	Wanted string `json:"-"`
}

// Open reports whether the game has yet to end.
func (r Result) Open() bool { return r.Stage == Unstarted || r.Stage == Running }

// ResultOf reads a game's result from its outcome, at the end of a chain.
func ResultOf(game events.Contest, outcome events.Outcome, chain events.Chain) Result {
	r := Result{Stage: Running}
	if asking, asks := game.(interface{ JudgeWanted() string }); asks {
		r.Wanted = asking.JudgeWanted()
	}
	if _, r.Scores = game.Contested(); game.Running() {
		return r
	}
	if r.Stage, r.Fingerprint = Abandoned, chain.Fingerprint(); outcome != nil && outcome.Settled() {
		r.Stage = Finished
		if p := outcome.Placings(); len(p) == 1 || len(p) > 1 && p[0].Place < p[1].Place {
			r.Winner = p[0].Entry
		}
	}
	return r
}

// Results are games' results as they stand, by their ids. For a game that is not among them, the last note holds.
type Results map[string]Result

// A Game is one that was started for a match.
type Game struct {
	ID string
	// N is the record that named it.
	N       int
	Fixture *events.Fixture
	Terms   json.RawMessage
	// Result is as last noted, and in a Bracket as it stands.
	Result
	// Aside says that it counts no more: its match was cleared, or a side withdrew while it ran.
	Aside bool

	// ended says that it was once noted as over, even if a correction has opened it again.
	ended bool
}

// A Note is a game's result as a command saw it.
type Note struct {
	Game string `json:"game"`
	Result
}

// Notes go into each event that was decided on results. They hold only what has changed since the last.
type Notes struct {
	Results []Note `json:"results,omitempty"`
}

// Noted is the list of them, in any event that has some.
func (n Notes) Noted() []Note { return n.Results }

func (t *Tournament) notesOf(results Results) (notes Notes) {
	for _, g := range t.Games {
		now, known := results[g.ID]
		if now.Open() {
			now = Result{Stage: Running}
		}
		if known && (!now.Open() || !g.Open()) && (now.Stage != g.Stage || now.Winner != g.Winner || now.Scores != g.Scores) {
			notes.Results = append(notes.Results, Note{g.ID, now})
		}
	}
	return notes
}

func (n Notes) results() Results {
	results := Results{}
	for _, note := range n.Results {
		results[note.Game] = note.Result
	}
	return results
}

func (n Notes) apply(t *Tournament) error {
	for _, note := range n.Results {
		i := t.gameIndex(note.Game)
		if i < 0 || note.Winner < 0 || note.Winner > 2 {
			return fmt.Errorf("no game %.40q was started, or it has no side %d", note.Game, note.Winner)
		}
		t.Games[i].Result, t.Games[i].ended = note.Result, true
	}
	return nil
}

func (t *Tournament) gameIndex(id string) int {
	return slices.IndexFunc(t.Games, func(g Game) bool { return g.ID == id })
}

// GameOf finds a game by its id.
func (t *Tournament) GameOf(id string) (Game, bool) {
	if i := t.gameIndex(id); i >= 0 {
		return t.Games[i], true
	}
	return Game{}, false
}
