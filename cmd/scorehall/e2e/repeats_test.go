package e2e

import (
	"net/http"
	"net/url"
	"testing"
)

func TestFiftyCopiesOfOneFormAppendOneRecord(t *testing.T) {
	t.Parallel()
	judge := startSite(t).visitor()
	id := judge.get("/bowling/new").value("[name=id]")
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
		for _, answer := range judge.postAtOnce(50, post.path, post.form) {
			want(t, "where each copy leads", answer.next(), game)
		}
		want(t, "records after "+post.path, len(judge.records(game)), i+1)
	}
}

func TestAnOldFormIsARepeatOnlyIfItIsTheSameMoveFromTheSameBrowser(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.visitor()
	game := judge.startBowling("Ana Sample")
	other := judge.secondJudge(game)
	judge.post(game+"/rolls", "seen", "1", "ball", "X").next()
	judge.bowl(game, "7 2")
	s.restart()

	want(t, "seen after a late repeat", judge.htmx().post(game+"/rolls", "seen", "1", "ball", "10").want(http.StatusOK).header.Get("Scorehall-Seen"), "4")
	judge.post(game+"/rolls", "seen", "1", "ball", "9").want(http.StatusConflict, "had changed", "frame 3, ball 1")
	judge.post(game+"/undos", "seen", "1").want(http.StatusConflict)
	judge.post(game+"/rolls", "seen", "99", "ball", "9").want(http.StatusConflict)
	other.post(game+"/rolls", "seen", "1", "ball", "X").want(http.StatusConflict)
	s.visitor().post(game+"/rolls", "seen", "1", "ball", "X").want(http.StatusForbidden)
	want(t, "records", len(judge.records(game)), 6)
}

func TestRepeatingAnotherBrowsersStartFormGrantsNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game := s.visitor().startBowling("Ana Sample")
	stranger := s.visitor()
	want(t, "where it leads", stranger.post("/bowling", "id", game[len("/bowling/"):], "player", "Ben Sample").next(), game)
	stranger.post(game+"/rolls", "ball", "X").want(http.StatusForbidden)
	want(t, "known players", stranger.get("/bowling/new").text(".chip"), "Ana Sample")
}
