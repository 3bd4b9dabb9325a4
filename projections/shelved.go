package projections

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// A Summary is what a game can be looked for by, without opening it.
type Summary struct {
	// Name is empty for a game that has none.
	Name    string
	Players []events.PlayerID

	Started time.Time
	// Date is the day that the game itself states, if it states one.
	Date string
	// Elsewhere says that it was not played here, but imported.
	Elsewhere bool
}

// Day is the one that the game is looked for by, as 2006-01-02.
func (s Summary) Day() string {
	if s.Date != "" {
		return s.Date
	}
	return s.Started.Local().Format(time.DateOnly)
}

// Summary is the subject's, as it stood.
func (s Snapshot[S]) Summary() Summary {
	summary := Summary{Started: s.Started}
	if game, is := events.State(s.State).(events.Game); is {
		for _, person := range game.People() {
			summary.Players = append(summary.Players, person.Player)
		}
	}
	if game, named := events.State(s.State).(interface{ Billing() (name, date string) }); named {
		summary.Name, summary.Date = game.Billing()
	}
	_, summary.Elsewhere = s.elsewhere()
	return summary
}

// A bookmark says where in the log a subject's records are, and what they must come to.
type bookmark struct {
	Subject     events.Subject
	First, Last store.Seq
	N           int
	Fingerprint string
}

func (s Snapshot[S]) bookmark() bookmark {
	return bookmark{Subject: s.Subject, First: s.Seq(1), Last: s.Seq(s.Chain.N), N: s.Chain.N, Fingerprint: s.Chain.Fingerprint()}
}

// A savedGame is all that is kept of a game until it is opened.
type savedGame struct {
	Bookmark bookmark
	Summary  Summary
	Played   time.Time
}

// A shelved game has no state after a start from a snapshot. It is folded from the log when it is first asked for.
type shelved[S events.Game] struct {
	opening sync.Mutex
	opened  atomic.Pointer[openGame[S]]
	// saved is nil from when a record is folded until it is next asked for.
	saved atomic.Pointer[savedGame]

	place
}

type openGame[S events.Game] struct {
	Live[S]
	// listed is how many of the game's people the club has been told of.
	listed int
	// outcome is the one that the subscribers have been told of.
	outcome events.Outcome
}

func (s *Shelf[S]) blankGame(subject events.Subject) *openGame[S] {
	return &openGame[S]{Live: Live[S]{subject: subject, state: s.blank(), copier: s.copier}}
}

func (g *shelved[S]) save() *savedGame {
	if saved := g.saved.Load(); saved != nil {
		return saved
	}
	return Look(&g.opened.Load().Live, func(now Snapshot[S]) *savedGame {
		saved := &savedGame{Bookmark: now.bookmark(), Summary: now.Summary(), Played: playedAt(now)}
		g.saved.Store(saved)
		return saved
	})
}

// open folds a game that is still on disk. The other projections know its records already, and are told nothing.
func (s *Shelf[S]) open(g *shelved[S]) (*openGame[S], error) {
	if game := g.opened.Load(); game != nil {
		return game, nil
	}
	g.opening.Lock()
	defer g.opening.Unlock()
	if game := g.opened.Load(); game != nil {
		return game, nil
	}
	mark := g.saved.Load().Bookmark
	game := s.blankGame(mark.Subject)
	err := s.hall.refold(mark, func(r events.Record, seq store.Seq) error {
		err := game.apply(r, seq)
		if err == nil {
			game.outcome = s.outcome(game.state, game.outcome)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", mark.Subject, err)
	}
	game.listed = len(game.state.People())
	g.opened.Store(game)
	return game, nil
}

// live panics with a refusal if the game's records can't be read, which fails the request that asked. A returned
// error could be taken to mean that there is no such game, and a season or an import would then go on without it.
func (s *Shelf[S]) live(g *shelved[S]) *Live[S] {
	game, err := g.opened.Load(), error(nil)
	if game == nil {
		if err = s.hall.answers(); err == nil {
			game, err = s.open(g)
		}
	}
	if err != nil {
		panic(errors.Join(events.Refuse(events.NotSaved, "The server can't read an earlier game just now. Try again in a moment."), err))
	}
	return &game.Live
}
