package memory

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
)

var anas, bens = Viewer{true}, Viewer{false, true}

// A race is one on two devices, with the cards owl, owl, fox, fox on each board.
type race struct {
	Reading
	t   *testing.T
	now time.Time
}

func newRace(t *testing.T) *race {
	t.Helper()
	hall, _ := projections.Detached()
	r := &race{t: t, now: time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)}
	r.Reading = Reading{Game: memory.New(), Names: func(id events.PlayerID) string { return string(id) }, Bests: hall.MemoryBests}
	r.record("started", `{"mode":"race","pairs":2,"delay_ms":1500,"decks":[["owl","owl","fox","fox"],["owl","owl","fox","fox"]],`+
		`"seats":[{"person":{"player":"Ana"},"browser":"one"},{"person":{"player":"Ben"},"browser":"two"}]}`)
	return r
}

func (r *race) record(kind, data string) {
	r.t.Helper()
	r.Chain.N++
	if err := r.Apply(events.Record{N: r.Chain.N, At: r.now, Type: "memory." + kind, Data: []byte(data)}); err != nil {
		r.t.Fatalf("%s does not fold: %v", data, err)
	}
}

// flip turns a card every second.
func (r *race) flip(board int, cards ...int) {
	r.t.Helper()
	for _, card := range cards {
		r.now = r.now.Add(time.Second)
		r.record("card-flipped", fmt.Sprintf(`{"board":%d,"card":%d}`, board, card))
	}
}

func (r *race) want(viewer Viewer, part string, wanted bool) {
	r.t.Helper()
	var html strings.Builder
	if err := Play(Scene{Reading: r.Reading, Viewer: viewer, Now: r.now}).Body.Render(r.t.Context(), &html); err != nil {
		r.t.Fatal(err)
	}
	if strings.Contains(html.String(), part) != wanted {
		r.t.Fatalf("%q is in the view of %v: want %t\n%s", part, viewer, wanted, &html)
	}
}

func TestAFlipAMatchAndAWinSoundDifferent(t *testing.T) {
	r := newRace(t)
	r.flip(1, 1)
	r.want(anas, `data-cue="move"`, true)
	r.flip(1, 2)
	r.want(anas, `data-cue="match"`, true)
	r.flip(1, 3, 4)
	r.flip(2, 1, 3)
	r.want(bens, "No match. Tap a face-up card", true)
	r.now = r.now.Add(r.Delay())
	r.want(bens, `data-cue="none"`, true)
	r.flip(2, 1, 2, 3, 4)
	r.want(anas, `data-cue="finish"`, true)
	r.want(bens, `data-cue="lose"`, true)
	r.want(Viewer{}, `data-cue="finish"`, true)
}

func TestTheWinnerIsOfferedTheClaimAtTheMomentThatItHolds(t *testing.T) {
	r := newRace(t)
	r.flip(1, 1, 2, 3, 4)
	r.now = r.now.Add(time.Minute)
	r.flip(2, 1)
	due := r.now.Add(3001 * time.Millisecond)
	r.want(anas, `id="claim"`, false)
	if redraw := Play(Scene{Reading: r.Reading, Viewer: anas, Now: r.now}).Redraw; !redraw.Equal(due) {
		t.Fatalf("the view is drawn again at %v, want %v", redraw, due)
	}
	r.now = due
	r.want(anas, `id="claim"`, true)
	r.want(bens, `id="claim"`, false)
	r.want(Viewer{}, `id="claim"`, false)
	if redraw := Play(Scene{Reading: r.Reading, Viewer: anas, Now: r.now}).Redraw; !redraw.IsZero() {
		t.Fatalf("the view is drawn again at %v, with nothing left to change", redraw)
	}
}

func TestThePauseScreenCountsThePausesDown(t *testing.T) {
	r := newRace(t)
	r.flip(1, 1)
	for _, warning := range []string{"still counts with 2 more pauses.", "still counts with 1 more pause.", "Pause again, or leave this page,", "With more than 3 pauses"} {
		r.record("board-paused", `{"board":1}`)
		r.want(anas, warning, true)
		r.record("board-resumed", `{"board":1}`)
	}
}
