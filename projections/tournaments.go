package projections

import (
	"maps"
	"slices"
	"sync"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/events/tournament"
)

// Tournaments is every tournament, with the results of its games. Its methods may be called while a game is being read.
type Tournaments struct {
	*Shelf[*tournament.Tournament]
	changed signal

	resultsMu sync.Mutex
	// played goes by the tournament that a game's first record names, so a game that has only taken an id is never adopted.
	played map[string]*played
	// after has the tournaments that each qualifying game led to.
	after map[events.Subject][]events.Subject
}

type played struct {
	signal
	results tournament.Results
}

func addTournaments(h *Hall) *Tournaments {
	p := &Tournaments{Shelf: addShelf(h, tournament.Kind, tournament.New, nil), played: map[string]*played{}}
	p.after, h.projectors[tournament.Kind] = map[events.Subject][]events.Subject{}, p
	return p
}

func (p *Tournaments) fold(r events.Record, seq store.Seq) error {
	if err := p.Shelf.fold(r, seq); err != nil {
		return err
	}
	if t := p.get(r.Subject).opened.Load(); r.N == 1 && t.state.Qualifier != nil {
		p.resultsMu.Lock()
		p.after[t.state.Qualifier.Subject] = append(p.after[t.state.Qualifier.Subject], r.Subject)
		p.resultsMu.Unlock()
	}
	p.changed.notify()
	return nil
}

// playedIn needs the lock.
func (p *Tournaments) playedIn(id string) *played {
	if p.played[id] == nil {
		p.played[id] = &played{results: tournament.Results{}}
	}
	return p.played[id]
}

// take is told of each record of a game that is a tournament's. One that changes no result, such as a secret throw, wakes nobody.
func (p *Tournaments) take(id string, game events.Subject, result tournament.Result) {
	p.resultsMu.Lock()
	defer p.resultsMu.Unlock()
	if in := p.playedIn(id); in.results[game.ID()] != result {
		in.results[game.ID()] = result
		in.notify()
	}
}

// Changes is the source of a page that shows any tournament's own records.
func (p *Tournaments) Changes() Source { return &p.changed }

// Played changes with the results of a tournament's games.
func (p *Tournaments) Played(subject events.Subject) Source {
	p.resultsMu.Lock()
	defer p.resultsMu.Unlock()
	return p.playedIn(subject.ID())
}

// Results are those of a tournament's games as they stand.
func (p *Tournaments) Results(subject events.Subject) tournament.Results {
	p.resultsMu.Lock()
	defer p.resultsMu.Unlock()
	return maps.Clone(p.playedIn(subject.ID()).results)
}

// Bracket is that of a Copy of a tournament, with its games as they stand.
func (p *Tournaments) Bracket(t Snapshot[*tournament.Tournament]) *tournament.Bracket {
	return t.State.Bracket(p.Results(t.Subject))
}

// After lists the tournaments whose entrants came from a game's standings.
func (p *Tournaments) After(game events.Subject) []*Live[*tournament.Tournament] {
	p.resultsMu.Lock()
	after := p.after[game]
	p.resultsMu.Unlock()
	return p.named(after)
}

// WonBy lists the tournaments that a player is the champion of, alone or in a team, the most recently changed first.
func (p *Tournaments) WonBy(player events.PlayerID) (won []Snapshot[*tournament.Tournament]) {
	selves := p.hall.Club.Rulings().Selves(player)
	theirs := func(side events.Side) bool { return slices.ContainsFunc(selves, side.Has) }
	entered := func(t Summary) bool {
		return slices.ContainsFunc(selves, func(self events.PlayerID) bool { return slices.Contains(t.Players, self) })
	}
	for live := range p.Search(true, entered) {
		t := Copy(live)
		if slices.ContainsFunc(p.Bracket(t).Champions(), func(entrant int) bool { return theirs(t.State.Entrants[entrant-1]) }) {
			won = append(won, t)
		}
	}
	return won
}
