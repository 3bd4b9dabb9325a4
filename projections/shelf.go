package projections

import (
	"container/list"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/events/tournament"
)

// A Shelf holds every game of one kind.
type Shelf[S events.Game] struct {
	hall  *Hall
	kind  events.Kind
	blank func() S
	// copier and outcome are the game's, as events.Hosted has them.
	copier   func(state, earlier S) S
	outcome  func(state S, earlier events.Outcome) events.Outcome
	outcomes signal

	mu    sync.RWMutex
	games map[events.Subject]*shelved[S]
	// Both lists have the most recently played game first.
	running, ended list.List
	// touched has the last few unfinished games in which each browser acted, the latest last.
	touched map[events.Browser][]*Live[S]
}

type shelved[S events.Game] struct {
	Live[S]
	on    *list.List
	place *list.Element
	// played is what its place goes by.
	played time.Time
	// listed is how many of the game's people the club has been told of.
	listed int
	// outcome is the one that the subscribers have been told of.
	outcome events.Outcome
}

func addShelf[S events.Hosted[S]](h *Hall, kind events.Kind, blank func() S) *Shelf[S] {
	s := &Shelf[S]{hall: h, kind: kind, blank: blank, copier: S.Copy, outcome: S.Outcome, games: map[events.Subject]*shelved[S]{}}
	s.touched = map[events.Browser][]*Live[S]{}
	h.projectors[kind] = s
	return s
}

// Outcomes changes whenever the outcome of a game on the shelf does.
func (s *Shelf[S]) Outcomes() Source { return &s.outcomes }

// Kind is the kind of game on the shelf.
func (s *Shelf[S]) Kind() events.Kind { return s.kind }

// Find returns the game whose id is written in an address.
func (s *Shelf[S]) Find(id string) (*Live[S], error) {
	if parsed, err := uuid.Parse(id); err == nil {
		if game := s.get(s.kind.Subject(parsed)); game != nil {
			return &game.Live, nil
		}
	}
	return nil, events.Refuse(events.NotFound, "There is no game at this address. Check the link, or pick a game from the home page.")
}

// Blank is a game with no records, for deciding its first one on.
func (s *Shelf[S]) Blank(id uuid.UUID) *Live[S] {
	return &Live[S]{subject: s.kind.Subject(id), state: s.blank(), copier: s.copier}
}

// RunningFor returns up to limit unfinished games, the most recently played first,
// and then any older ones in which the browser has lately acted.
func (s *Shelf[S]) RunningFor(browser events.Browser, limit int) []*Live[S] {
	games := s.first(&s.running, limit)
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, game := range s.touched[browser] {
		if s.games[game.subject].on == &s.running && !slices.Contains(games, game) {
			games = append(games, game)
		}
	}
	return games
}

// Ended returns up to limit finished or abandoned games, the most recently played first.
func (s *Shelf[S]) Ended(limit int) []*Live[S] { return s.first(&s.ended, limit) }

func (s *Shelf[S]) first(from *list.List, limit int) []*Live[S] {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var games []*Live[S]
	for e := from.Front(); e != nil && len(games) < limit; e = e.Next() {
		games = append(games, &e.Value.(*shelved[S]).Live)
	}
	return games
}

func (s *Shelf[S]) get(subject events.Subject) *shelved[S] {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.games[subject]
}

func (s *Shelf[S]) fold(r events.Record, seq store.Seq) error {
	game := s.get(r.Subject)
	if game == nil {
		game = &shelved[S]{Live: Live[S]{subject: r.Subject, state: s.blank(), copier: s.copier}}
	}
	if err := game.apply(r, seq); err != nil {
		return err
	}
	if people := game.state.People(); len(people) > game.listed {
		s.hall.Club.list(people[game.listed:])
		game.listed = len(people)
	}
	s.shelve(game, r.By.Browser)
	if issuer, issues := events.State(game.state).(grantIssuer); issues {
		if grant, issued := issuer.Issued(r); issued {
			s.hall.Grants.note(r, grant)
		}
	}
	now := s.outcome(game.state, game.outcome)
	if fixture := events.FixtureOf(game.state); fixture != nil {
		s.hall.Tournaments.take(fixture.Tournament, r.Subject, tournament.ResultOf(events.State(game.state).(events.Contest), now, game.chain))
	}
	if now != game.outcome {
		s.hall.publish(events.OutcomeChange{Subject: r.Subject, At: r.At, Before: game.outcome, Now: now})
		game.outcome = now
		s.outcomes.notify()
	}
	game.changed.notify()
	return nil
}

func (s *Shelf[S]) shelve(game *shelved[S], by events.Browser) {
	on := &s.ended
	if game.state.Running() {
		on = &s.running
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.touch(by, &game.Live, on == &s.running)
	if game.on != on {
		if game.on != nil {
			game.on.Remove(game.place)
		}
		s.games[game.subject], game.on, game.place = game, on, on.PushFront(game)
	}
	on.MoveToFront(game.place)
	if game.played = game.chain.At; on == &s.ended {
		game.played = game.snapshot().Played()
	}
	for next := game.place.Next(); next != nil && game.played.Before(game.chain.At) && next.Value.(*shelved[S]).played.After(game.played); next = game.place.Next() {
		on.MoveAfter(game.place, next)
	}
}

// gamesTouched is how many unfinished games are remembered for a browser.
const gamesTouched = 12

func (s *Shelf[S]) touch(browser events.Browser, game *Live[S], running bool) {
	games := slices.DeleteFunc(s.touched[browser], func(other *Live[S]) bool { return other == game })
	if running {
		games = append(games, game)
	}
	if s.touched[browser] = games[max(0, len(games)-gamesTouched):]; len(games) == 0 {
		delete(s.touched, browser)
	}
}
