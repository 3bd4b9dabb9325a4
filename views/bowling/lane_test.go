package bowling

import (
	"io"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views/site"
)

// BenchmarkLane draws what a judge is sent after a ball, halfway through a five-bowler game.
func BenchmarkLane(b *testing.B) {
	r := Reading{Competition: bowling.New(), Subject: bowling.Kind.Subject(uuid.New()), Names: func(id events.PlayerID) string { return string(id) }}
	do := func(command events.Command[*bowling.Competition]) {
		decision, err := command.Decide(r.Competition, events.Caller{Browser: "sample"})
		if err != nil {
			b.Fatal(err)
		}
		record, _ := r.Chain.Next(r.Subject, "id", time.Time{}, decision)
		if r.Chain, _ = r.Chain.Add(record); r.Apply(record) != nil {
			b.Fatal("the record was not folded")
		}
	}
	do(bowling.Friendly(bowling.Regulation, "2026-03-14", []events.Person{{Player: "Ana"}, {Player: "Ben"}, {Player: "Cleo"}, {Player: "Dev"}, {Player: "Elif"}}))
	for range 10 {
		for _, ball := range []string{"X", "7", "/", "8", "1"} {
			do(bowling.Roll{Ball: ball})
		}
	}
	ctx := site.With(b.Context(), site.Settings{Parts: &site.Cache[string]{}})
	for b.Loop() {
		if err := Lane(Scene{Reading: r, Seat: Viewer{Lane: 1, Own: 1, Judge: true}}).Body.Render(ctx, io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
