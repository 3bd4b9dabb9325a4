package inprocess

import (
	"net/http"
	"testing"
)

func TestAPressIsOneRecordAndAnotherLikeItIsStale(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.Visitor()
	wantEachOnce := ana.PressInEveryGame()
	wantEachOnce(ana)
	s.Restart()
	wantEachOnce(ana)
}

func TestAPressIsKnownByItsNameItsBrowserAndItsGameAlone(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	game, other := ana.StartBowling("Ana Sample"), ana.StartBowling("Ana Sample")
	jo := ana.SecondJudge(game)
	for _, answer := range ana.PostAtOnce(20, game+"/rolls", fields("move", "1", "ball", "3")) {
		answer.Next()
	}
	jo.Post(game+"/rolls", "move", "1", "ball", "4").Next()
	ana.Post(other+"/rolls", "move", "1", "ball", "5").Next()
	ana.Post(game+"/rolls", "move", "1", "ball", "X", "seen", ana.RecordsSoFar(game)).Next()
	want(t, "the games", ana.Results(game, "total")+" "+ana.Results(other, "total"), "7 5")

	// A refusal does not spend the name.
	ana.Post(other+"/rolls", "move", "2", "ball", "9").Want(http.StatusUnprocessableEntity)
	ana.Post(other+"/rolls", "move", "2", "ball", "1").Next()
	want(t, "the other game", ana.Results(other, "total"), "6")
	ana.CheckLog(ana.Get(game+"/log.jsonl").Body, "").Want(http.StatusOK)
}

func TestAPauseThatIsSentAgainDoesNotUndoALaterResume(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	game := ana.StartMemory("solo", "player", "Ana Sample")
	ana.Post(game+"/pause", "move", "1").Next()
	ana.Post(game+"/resume", "move", "2").Next()
	ana.Post(game+"/pause", "move", "1").Next()
	want(t, "records", ana.RecordsSoFar(game), "3")
}

func TestUndoingAPressTakesBackOnlyItsOwnBall(t *testing.T) {
	t.Parallel()
	ana := startSite(t).Visitor()
	game := ana.StartBowling("Ana Sample")
	ana.Post(game+"/rolls", "move", "seven", "ball", "7").Next()
	answer := ana.Htmx().Post(game+"/undos", "of", "never sent", "move", "a", "seen", "1").Want(http.StatusOK)
	want(t, "what follows a ball that was never stored", answer.Header.Get("Scorehall-Seen"), "1")
	want(t, "the total", ana.Results(game, "total"), "7")

	ana.Post(game+"/rolls", "move", "two", "ball", "2").Next()
	ana.Post(game+"/undos", "of", "seven", "move", "b").Want(http.StatusConflict)
	for range 2 {
		ana.Post(game+"/undos", "of", "two", "move", "c", "seen", "2").Next()
	}
	want(t, "the total", ana.Results(game, "total"), "7")
}
