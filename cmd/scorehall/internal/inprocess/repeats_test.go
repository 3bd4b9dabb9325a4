package inprocess

import (
	"net/http"
	"net/url"
	"testing"
)

func TestFiftyCopiesOfOneFormAppendOneRecord(t *testing.T) {
	t.Parallel()
	judge := startSite(t).Visitor()
	id := judge.Get("/bowling/new").Value("[name=id]")
	game := "/bowling/" + id
	for i, post := range []struct {
		path string
		form url.Values
	}{
		{"/bowling", fields("id", id, "player", "Ana Sample")},
		{game + "/rolls", fields("seen", "1", "ball", "3")},
		{game + "/rolls", fields("seen", "2", "ball", "/")},
		{game + "/corrections", fields("seen", "3", "bowler", "1", "frame", "1", "balls", "4/", "reason", "Miscounted")},
		{game + "/undos", fields("seen", "4")},
	} {
		for _, answer := range judge.PostAtOnce(50, post.path, post.form) {
			want(t, "where each copy leads", answer.Next(), game)
		}
		want(t, "records after "+post.path, len(judge.Records(game)), i+1)
	}
}

func TestAnOldFormIsARepeatOnlyIfItIsTheSameMoveFromTheSameBrowser(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.Visitor()
	game := judge.StartBowling("Ana Sample")
	other := judge.SecondJudge(game)
	judge.Post(game+"/rolls", "seen", "1", "ball", "X").Next()
	judge.Bowl(game, "7 2")
	s.Restart()

	want(t, "seen after a late repeat", judge.Htmx().Post(game+"/rolls", "seen", "1", "ball", "10").Want(http.StatusOK).Header.Get("Scorehall-Seen"), "4")
	judge.Post(game+"/rolls", "seen", "1", "ball", "9").Want(http.StatusConflict, "had changed", "frame 3, ball 1")
	judge.Post(game+"/undos", "seen", "1").Want(http.StatusConflict)
	judge.Post(game+"/rolls", "seen", "99", "ball", "9").Want(http.StatusConflict)
	other.Post(game+"/rolls", "seen", "1", "ball", "X").Want(http.StatusConflict)
	s.Visitor().Post(game+"/rolls", "seen", "1", "ball", "X").Want(http.StatusForbidden)
	want(t, "records", len(judge.Records(game)), 6)
}

func TestRepeatingAnotherBrowsersStartFormGrantsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game := s.Visitor().StartBowling("Ana Sample")
	stranger := s.Visitor()
	want(t, "where it leads", stranger.Post("/bowling", "id", game[len("/bowling/"):], "player", "Ben Sample").Next(), game)
	stranger.Post(game+"/rolls", "ball", "X").Want(http.StatusForbidden)
	want(t, "known players", stranger.Get("/bowling/new").Text(".chip"), "Ana Sample")
}
