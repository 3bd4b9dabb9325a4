package commands

import (
	"log/slog"
	"testing"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

func joinedService(t *testing.T, dir string) *Service {
	t.Helper()
	s, err := Open(t.Context(), store.Config{Dir: dir, Join: true, Log: slog.New(slog.DiscardHandler)})
	if err == nil {
		t.Cleanup(func() { _ = s.Close() })
		err = s.Store.Admit(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var sampleJudge = events.Caller{Browser: "sample"}

func startedGame(t *testing.T, s *Service) *projections.Live[*bowling.Competition] {
	t.Helper()
	game, err := Start(t.Context(), s, s.Hall.Bowling, uuid.New(), []string{"Ana Sample"}, func(people []events.Person) events.Command[*bowling.Competition] {
		return bowling.Friendly(bowling.Regulation, "2026-03-01", people)
	}, sampleJudge)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAFullGameTakesNoMoreMovesButCanBeEnded(t *testing.T) {
	t.Parallel()
	s := joinedService(t, t.TempDir())
	s.maxRecords = 2
	game := startedGame(t, s)
	for _, cause := range []events.Cause{0, events.TooLarge} {
		if _, err := Run(t.Context(), s, game, bowling.Roll{Ball: "1"}, sampleJudge); events.CauseOf(err) != cause {
			t.Fatalf("a ball was answered with %v", err)
		}
	}
	if receipt, err := Run(t.Context(), s, game, bowling.Abandon{}, sampleJudge); err != nil || receipt.N != 3 {
		t.Fatalf("abandoning gave record %d, and %v", receipt.N, err)
	}
}

// An undo is refused on the state before the other process's ball.
func TestAProcessThatLagsCatchesUpBeforeItRefuses(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	site, command := joinedService(t, dir), joinedService(t, dir)
	game := startedGame(t, site)
	if err := command.Hall.Freshen(t.Context()); err != nil {
		t.Fatal(err)
	}
	same, err := command.Hall.Bowling.Find(game.Subject().ID())
	if err != nil {
		t.Fatal(err)
	}
	decisions := 0
	_, err = carryOut(t.Context(), command, same.Subject(), func() (proposal, error) {
		p, refusal := propose(command, same, sampleJudge, "", deciderOf(bowling.Undo{}))
		if decisions++; decisions == 1 {
			if _, err := Run(t.Context(), site, game, bowling.Roll{Ball: "1"}, sampleJudge); err != nil || refusal == nil {
				t.Errorf("the ball gave %v, and the undo before it %v", err, refusal)
			}
		}
		return p, refusal
	})
	if err != nil || same.Chain().N != 3 {
		t.Fatalf("the undo gave %v, and the game has %d records", err, same.Chain().N)
	}
}
