package projections

import (
	"container/list"
	"iter"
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
	// touched has the last few unfinished games in which each browser acted, the latest last. Its slices are never changed.
	touched map[events.Browser][]events.Subject
}

// A place is where a game stands on its shelf.
type place struct {
	on      *list.List
	element *list.Element
	// played is what it goes by.
	played time.Time
}

// addShelf is given a game's type of outcome, to read those of a snapshot into. It is nil if the game has none.
func addShelf[S events.Hosted[S]](h *Hall, kind events.Kind, blank func() S, outcome events.Outcome) *Shelf[S] {
	s := &Shelf[S]{hall: h, kind: kind, blank: blank, copier: S.Copy, outcome: S.Outcome, games: map[events.Subject]*shelved[S]{}}
	s.touched = map[events.Browser][]events.Subject{}
	h.projectors[kind], h.outcomeTypes[kind] = s, outcome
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
			return s.live(game), nil
		}
	}
	return nil, events.Refuse(events.NotFound, "There is no game at this address. Check the link, or pick a game from the home page.")
}

// Summary is that of a game on the shelf, which it does not open.
func (s *Shelf[S]) Summary(game events.Subject) Summary { return s.get(game).save().Summary }

// Blank is a game with no records, for deciding its first one on.
func (s *Shelf[S]) Blank(id uuid.UUID) *Live[S] { return &s.blankGame(s.kind.Subject(id)).Live }

// RunningFor returns up to limit unfinished games, the most recently played first,
// and then any older ones in which the browser has lately acted.
func (s *Shelf[S]) RunningFor(browser events.Browser, limit int) []*Live[S] {
	games := s.first(&s.running, limit)
	s.mu.RLock()
	for _, subject := range s.touched[browser] {
		if game := s.games[subject]; game.on == &s.running && !slices.Contains(games, game) {
			games = append(games, game)
		}
	}
	s.mu.RUnlock()
	return s.allLive(games)
}

// Ended returns up to limit finished or abandoned games, the most recently played first.
func (s *Shelf[S]) Ended(limit int) []*Live[S] { return s.allLive(s.first(&s.ended, limit)) }

// Search yields the running or the ended games that are chosen, the most recently played first. It opens no other.
func (s *Shelf[S]) Search(running bool, chosen func(Summary) bool) iter.Seq[*Live[S]] {
	// The latest games are usually enough, and the list of them all is long to copy.
	const atFirst, widening = 64, 16
	return func(yield func(*Live[S]) bool) {
		seen := map[*shelved[S]]bool{}
		for reach := atFirst; ; reach *= widening {
			games := s.first(s.listOf(running), reach)
			for _, game := range games {
				if seen[game] || !chosen(game.save().Summary) {
					continue
				}
				if seen[game] = true; !yield(s.live(game)) {
					return
				}
			}
			if len(games) < reach {
				return
			}
		}
	}
}

func (s *Shelf[S]) listOf(running bool) *list.List {
	if running {
		return &s.running
	}
	return &s.ended
}

func (s *Shelf[S]) first(from *list.List, limit int) (games []*shelved[S]) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for e := from.Front(); e != nil && len(games) < limit; e = e.Next() {
		games = append(games, e.Value.(*shelved[S]))
	}
	return games
}

func (s *Shelf[S]) allLive(games []*shelved[S]) (all []*Live[S]) {
	for _, game := range games {
		all = append(all, s.live(game))
	}
	return all
}

// named returns the games of subjects that are on the shelf.
func (s *Shelf[S]) named(subjects []events.Subject) (all []*Live[S]) {
	for _, subject := range subjects {
		all = append(all, s.live(s.get(subject)))
	}
	return all
}

func (s *Shelf[S]) get(subject events.Subject) *shelved[S] {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.games[subject]
}

func (s *Shelf[S]) fold(r events.Record, seq store.Seq) error {
	slot := s.get(r.Subject)
	if slot == nil {
		slot = &shelved[S]{}
		slot.opened.Store(s.blankGame(r.Subject))
	}
	game, err := s.open(slot)
	if err == nil {
		err = game.apply(r, seq)
	}
	if err != nil {
		return err
	}
	slot.saved.Store(nil)
	if people := game.state.People(); len(people) > game.listed {
		s.hall.Club.list(people[game.listed:])
		game.listed = len(people)
	}
	s.shelve(slot, game.snapshot(), r.By.Browser)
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
		change := events.OutcomeChange{Subject: r.Subject, At: r.At, Before: game.outcome, Now: now}
		s.hall.told.note(change, game.seqs[0], seq)
		s.hall.publishInTurn(change, seq)
		game.outcome = now
		s.outcomes.notify()
	}
	game.changed.notify()
	return nil
}

func playedAt[S events.Game](now Snapshot[S]) time.Time {
	if now.State.Running() {
		return now.Chain.At
	}
	return now.Played()
}

func (s *Shelf[S]) shelve(game *shelved[S], now Snapshot[S], by events.Browser) {
	on := s.listOf(now.State.Running())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.touch(by, now.Subject, on == &s.running)
	if game.on != on {
		if game.on != nil {
			game.on.Remove(game.element)
		}
		s.games[now.Subject], game.on, game.element = game, on, on.PushFront(game)
	}
	on.MoveToFront(game.element)
	game.played = playedAt(now)
	for next := game.element.Next(); next != nil && game.played.Before(now.Chain.At) && next.Value.(*shelved[S]).played.After(game.played); next = game.element.Next() {
		on.MoveAfter(game.element, next)
	}
}

// gamesTouched is how many unfinished games are remembered for a browser.
const gamesTouched = 12

func (s *Shelf[S]) touch(browser events.Browser, game events.Subject, running bool) {
	games := s.touched[browser]
	if running && len(games) > 0 && games[len(games)-1] == game {
		return
	}
	games = slices.DeleteFunc(slices.Clone(games), func(other events.Subject) bool { return other == game })
	if running {
		games = append(games, game)
	}
	if s.touched[browser] = games[max(0, len(games)-gamesTouched):]; len(games) == 0 {
		delete(s.touched, browser)
	}
}
