package audit

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
)

// Journals are dropped, the least recently read first, past either of these.
const (
	mostJournals = 64
	mostLines    = 250_000
)

// Journals keeps the journals of one kind of game that were read most recently.
type Journals[S events.Game] struct {
	Account Account[S]
	Club    *projections.Club
	Shelf   *projections.Shelf[S]
	// Rest, if it is set, is called between the pieces of a long fold, with how long the last one took.
	Rest func(worked time.Duration)

	mu sync.Mutex
	// kept has the most recently read first.
	kept []*kept[S]
}

type kept[S events.Game] struct {
	subject events.Subject
	size    int

	// mu also makes everyone who asks for a new journal wait for one fold.
	mu      sync.Mutex
	journal *Journal[S]
}

// Read brings a game's journal up to date, and holds it still while read looks
// at it. It refuses a game whose records are still secret.
func (js *Journals[S]) Read(ctx context.Context, game *projections.Live[S], read func(*Journal[S]) error) error {
	public, err := js.Shelf.Public(game)
	if err != nil {
		return err
	}
	k := js.keep(game.Subject(), public)
	k.mu.Lock()
	defer k.mu.Unlock()
	journal := k.journal
	if journal == nil || journal.outdated(js.Club) {
		journal = js.begin(game)
	}
	// A journal that fails half-way must not be found again.
	k.journal = nil
	if err := journal.extend(ctx, public); err != nil {
		return err
	}
	k.journal = journal
	return read(journal)
}

// keep moves a game's place to the front, and drops those that no longer fit behind it.
func (js *Journals[S]) keep(subject events.Subject, size int) *kept[S] {
	js.mu.Lock()
	defer js.mu.Unlock()
	front := &kept[S]{subject: subject}
	if i := slices.IndexFunc(js.kept, func(k *kept[S]) bool { return k.subject == subject }); i >= 0 {
		front = js.kept[i]
		js.kept = slices.Delete(js.kept, i, i+1)
	}
	front.size = size
	fitting := []*kept[S]{front}
	for _, k := range js.kept {
		if size += k.size; size > mostLines || len(fitting) == mostJournals {
			break
		}
		fitting = append(fitting, k)
	}
	js.kept = fitting
	return front
}
