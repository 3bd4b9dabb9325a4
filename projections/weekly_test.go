package projections

import (
	"sync"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/rpsls"
)

// Weekly is the architecture page's example of a projection.
type Weekly struct {
	mu      sync.Mutex
	settled map[events.Subject]time.Time
}

func (w *Weekly) Take(change events.OutcomeChange) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if change.Now == nil || !change.Now.Settled() {
		delete(w.settled, change.Subject)
	} else if _, counted := w.settled[change.Subject]; !counted {
		w.settled[change.Subject] = change.At
	}
}

func (w *Weekly) Games(now time.Time) (games int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, at := range w.settled {
		if now.Sub(at) < 7*24*time.Hour {
			games++
		}
	}
	return games
}

func TestAProjectionThatKnowsNoGameCountsThoseOfThisWeek(t *testing.T) {
	l := listen(t)
	l.hall.subscribers = append(l.hall.subscribers,
		&Weekly{settled: map[events.Subject]time.Time{}},
	)
	wantGames := func(day, games int) {
		t.Helper()
		if got := Projection[*Weekly](l.hall).Games(time.Date(2026, time.March, day, 0, 0, 0, 0, time.UTC)); got != games {
			t.Fatalf("%d games in the week to March %d, want %d", got, day, games)
		}
	}
	play(l, l.hall.RPSLS.Shelf)(
		rpsls.Start{Terms: rpsls.Terms{Opponent: rpsls.Person, FirstTo: 1}, Players: []events.Person{ana, ben}},
		rpsls.Play{Throw: rpsls.Rock}, rpsls.Play{Throw: rpsls.Paper},
	)
	bowl := play(l, l.hall.Bowling)
	bowl(bowling.Friendly(bowling.Regulation, "2026-03-14", []events.Person{ana}))
	for range 12 {
		wantGames(15, 1)
		bowl(bowling.Roll{Ball: "X"})
	}
	wantGames(15, 2)
	wantGames(22, 0)
	bowl(bowling.Undo{})
	wantGames(15, 1)
}
