package inprocess

import (
	"net/http"
	"strings"
	"testing"
)

func TestMemoryIsPlayedRankedReplayedAndKept(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.Visitor()
	game := ana.StartMemory("solo", "player", "Ana Sample", "delay", "1000")
	fresh := ana.Get(game).Want(http.StatusOK, "Matches this round", "You could be the first!", "0 wins", "Restart", "Change players")
	want(t, "cards", fresh.Find(`button[name="card"]`).Length(), 10)
	want(t, "a label", fresh.CardLabel(3), "Card 3, face down")
	wantIn(t, ana.Get("/").Text(".card"), "Against the clock, 5 pairs", "Carry on")
	wantIn(t, s.Visitor().Get("/").Text(".card"), "Watch")

	player := newRecall()
	player.Clear(ana.Flipper(game))
	s.Restart()
	end := ana.Get(game).Want(http.StatusOK, "Congratulations, Ana Sample!", "5 pairs in 0 minutes", "A new best for Ana Sample", "Play again", "New game")
	want(t, "a matched label", end.CardLabel(3), "Card 3, "+player.Known[3]+", matched")
	want(t, "disabled cards", end.Find(`button[name="card"]:disabled`).Length(), 10)
	want(t, "filled boxes", end.Find(".slot [data-animal]").Length(), 5)
	wantIn(t, end.Text("#fastest"), "Ana Sample", end.Text(".own-times a"))

	records := ana.Records(game)
	wantIn(t, string(records[0].Data), `"decks":[["`+player.Known[1]+`","`+player.Known[2]+`"`)
	step := s.Visitor().Get(game+"?at=2").Want(http.StatusOK, "Ana Sample: card 1, "+player.Known[1]+".")
	want(t, "a replayed card", step.CardLabel(1), "Card 1, "+player.Known[1])
	want(t, "a card not yet turned", step.CardLabel(2), "Card 2, face down")
	want(t, "replayed records", step.Find("#records li").Length(), len(records))

	next := ana.Post(game + "/again").Next()
	want(t, "where asking twice leads", ana.Post(game+"/again").Next(), next)
	want(t, "the next game's player", ana.Get(next).Text("#players .name"), "Ana Sample")
	want(t, "times, after one game", ana.Get(next).Find("#fastest li").Length(), 1)
}

func TestAMemoryRaceGivesAWinAndATrophy(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game, ana, ben := s.Visitor().InviteToMemory("race", "delay", "1000")
	// Ben's clock runs from before Ana's starts until after it stops.
	bens, flip := newRecall(), ben.Flipper(game)
	bens.Move(flip)
	want(t, "Ana's own board", ana.Get(game).CardLabel(1), "Card 1, face down")
	want(t, "boards that a watcher sees", s.Visitor().Get(game).Find(".board").Length(), 2)
	newRecall().Clear(ana.Flipper(game))
	ana.Get(game + "/log.jsonl").Want(http.StatusForbidden)
	bens.Clear(flip)

	end := ben.Get(game).Want(http.StatusOK, "Congratulations, Ana Sample wins!")
	want(t, "wins", end.Text("#players .wins"), "1 win 0 wins")
	want(t, "the Top 5", end.Text("#top-winners .name"), "Ana Sample")
	want(t, "trophies in the seats", [2]int{end.Find("#seat-1 .trophy").Length(), end.Find("#seat-2 .trophy").Length()}, [2]int{1, 0})

	s.Visitor().Post(game + "/again").Want(http.StatusForbidden)
	next := ben.Post(game + "/again").Next()
	want(t, "Ana's next game", ana.Post(game+"/again").Next(), next)
	ana.TurnCard(next, 1)
	ben.TurnCard(next, 1)
}

func TestTheMemoryStartFormSaysWhatIsWrongAndRemembersNames(t *testing.T) {
	t.Parallel()
	v := startSite(t).Visitor()
	for second, message := range map[string]string{
		" ": "A name is needed.", "ANA sample": "given twice", strings.Repeat("é", 41): "at most 40 characters",
	} {
		form := v.Post("/memory", "mode", "race", "pairs", "8", "player", "Ana Sample", "player", second).Want(http.StatusUnprocessableEntity)
		wantIn(t, form.Text("#player-2-fault"), message)
		want(t, "what was typed", form.Value("#player-1")+form.Value("#player-2"), "Ana Sample"+second)
		want(t, "what was chosen", form.Value("[name=mode]:checked")+form.Value("[name=pairs]:checked"), "race8")
	}
	for message, sent := range map[string][]string{
		"not a way to play": {"mode", "blitz"}, "5, 8, 10 or 15": {"pairs", "99"}, "whole number": {"pairs", "five"},
		"milliseconds": {"delay", "2"}, "for one player": {"player", "Ben Sample"}, "one, two or three": {"guests", "9"},
	} {
		v.Post("/memory", append(sent, "player", "Ana Sample")...).Want(http.StatusUnprocessableEntity, message)
	}

	const odd = `<b>Zoë</b>; "Sample"`
	game := v.StartMemory("turns", "pairs", "15", "player", odd, "player", "Ben Sample", "player", "", "player", "Cho Sample")
	want(t, "the players", v.Get(game).Text("#players .name"), odd+" Ben Sample Cho Sample")
	form := v.Get("/memory/new").Want(http.StatusOK, "Begin game")
	want(t, "the remembered names", form.Value("#player-1")+form.Value("#player-3"), odd+"Cho Sample")

	solo := v.StartMemory("solo", "devices", "one", "player", "Ana Sample", "player", "Left In A Hidden Field")
	want(t, "the solo player", v.Get(solo).Text("#players .name"), "Ana Sample")
}

func TestAMemoryInvitationSeatsOneGuest(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana, ben, cho := s.Visitor(), s.Visitor(), s.Visitor()
	game := ana.StartMemory("turns", "player", "Ana Sample", "devices", "own", "guests", "2")
	links := ana.Get(game).Want(http.StatusOK, "Waiting for 2 more players").Links()
	want(t, "invitations", len(links), 2)
	want(t, "where the host's own link leads", ana.Get(links[0]).Next(), game)
	ana.Post(game+"/flips", "card", "1").Want(http.StatusUnprocessableEntity, "everyone has joined")

	ben.Get(links[0]).Want(http.StatusOK, "Ana Sample invites you to take turns", "Your name")
	ben.Post(links[0], "player", " ").Want(http.StatusUnprocessableEntity, "A name is needed.")
	ben.Post(links[0], "player", "ana sample").Want(http.StatusUnprocessableEntity, "already in this game")
	ben.Post(links[0], "player", "Ben Sample").Next()
	want(t, "where joining twice leads", ben.Post(links[0], "player", "Ben Sample").Next(), game)
	want(t, "the guest's remembered name", ben.Get("/memory/new").Value("#player-1"), "Ben Sample")
	for _, other := range []*visitor{ben, cho} {
		want(t, "invitations shown to others", len(other.Get(game).Links()), 0)
	}
	cho.Post(links[0], "player", "Cho Sample").Want(http.StatusForbidden, "has been taken")

	ana.Post(game + "/abandon").Next()
	cho.Get(links[1]).Want(http.StatusForbidden, "has ended")
	ana.Get(game).Want(http.StatusOK, "abandoned")
	ana.Get(game + "?at=3").Want(http.StatusOK)
}

func TestRestartAndChangePlayersAskAndCountForNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game, ana, ben := s.Visitor().InviteToMemory("race", "pairs", "8")
	ana.TurnCard(game, 1)
	for _, path := range []string{"/restart", "/abandon"} {
		ben.Get(game+path).Want(http.StatusOK, "counts for nothing", "Keep playing")
		s.Visitor().Get(game + path).Want(http.StatusForbidden)
		s.Visitor().Post(game + path).Want(http.StatusForbidden)
	}
	ana.Post(game+"/again").Want(http.StatusUnprocessableEntity, "not over")
	want(t, "records after only asking", ana.RecordsSoFar(game), "3")

	next := ben.Post(game + "/restart").Next()
	want(t, "where restarting twice leads", ben.Post(game+"/restart").Next(), next)
	ana.Get(game).Want(http.StatusOK, "This game was abandoned", "On to the next game")
	want(t, "cards in the new deal", ana.TurnCard(next, 1).Find(`button[name="card"]`).Length(), 16)

	form := ana.Get(ana.Post(next + "/abandon").Next())
	want(t, "the form's choices", form.Value("[name=mode]:checked")+form.Value("[name=devices]:checked")+form.Value("[name=pairs]:checked"), "raceown8")
	want(t, "games on the dashboard", ana.Get("/").Find(".card").Length(), 0)
}
