package memory

import (
	"fmt"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/memory"
	"github.com/scorehall/scorehall/projections"
)

// raced is a race on one device in which the first board, and perhaps the second, took so long.
func raced(t *testing.T, times ...time.Duration) (_ Reading, end time.Time) {
	t.Helper()
	g, now := memory.New(), time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)
	n := 0
	record := func(kind, data string) {
		n++
		if err := g.Apply(events.Record{N: n, At: now, Type: kind, Data: []byte(data)}); err != nil {
			t.Fatalf("%s does not fold: %v", data, err)
		}
	}
	record("memory.started", `{"mode":"race","pairs":1,"delay_ms":1500,"decks":[["owl","owl"],["owl","owl"]],`+
		`"seats":[{"person":{"player":"Ana"},"browser":"one"},{"person":{"player":"Ben"},"browser":"one"}]}`)
	for i, took := range times {
		record("memory.card-flipped", fmt.Sprintf(`{"board":%d,"card":1}`, i+1))
		now = now.Add(took)
		record("memory.card-flipped", fmt.Sprintf(`{"board":%d,"card":2}`, i+1))
	}
	hall, _ := projections.Detached()
	return Reading{Game: g, Names: func(id events.PlayerID) string { return string(id) }, Bests: hall.MemoryBests}, now
}

func TestARacesResultShowsEnoughOfTheTimesToTellThemApart(t *testing.T) {
	for wanted, ms := range map[string][2]int{
		"Congratulations, Ben wins! [{1 Ben 1 move 0:09.8} {2 Ana 1 move 0:10.2}]":     {10_200, 9_800},
		"Congratulations, Ana wins! [{1 Ana 1 move 0:09.801} {2 Ben 1 move 0:09.802}]": {9_801, 9_802},
		"It's a draw! Well played. [{1 Ana 1 move 1:01.0} {1 Ben 1 move 1:01.0}]":      {61_000, 61_000},
	} {
		race, _ := raced(t, time.Duration(ms[0])*time.Millisecond, time.Duration(ms[1])*time.Millisecond)
		if got := fmt.Sprint(race.result().Headline, " ", race.result().Rows); got != wanted {
			t.Errorf("got %q, want %q", got, wanted)
		}
	}
}

func TestAClearedBoardStaysInViewWhileItsLastMatchShows(t *testing.T) {
	race, end := raced(t, time.Minute)
	both, handover := Viewer{true, true}, end.Add(race.Delay())
	if before, after := race.shown(both, handover.Add(-time.Millisecond)), race.shown(both, handover); before[0].Number != 1 || after[0].Number != 2 {
		t.Errorf("boards %d and then %d are shown", before[0].Number, after[0].Number)
	}
	if redraw := Play(Scene{Reading: race, Viewer: both, Now: end}).Redraw; !redraw.Equal(handover) {
		t.Errorf("the view is drawn again at %v, want %v", redraw, handover)
	}
}
