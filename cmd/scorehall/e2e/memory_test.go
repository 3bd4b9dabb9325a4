package e2e

import (
	"net/http"
	"strings"
	"testing"
)

func TestMemoryIsPlayedRankedReplayedAndKept(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana := s.visitor()
	game := ana.startMemory("solo", "player", "Ana Sample", "delay", "1000")
	fresh := ana.get(game).want(http.StatusOK, "Matches this round", "You could be the first!", "0 wins", "Restart", "Change players")
	want(t, "cards", fresh.find(`button[name="card"]`).Length(), 10)
	want(t, "a label", fresh.cardLabel(3), "Card 3, face down")
	wantIn(t, ana.get("/").text(".card"), "Against the clock, 5 pairs", "Carry on")
	wantIn(t, s.visitor().get("/").text(".card"), "Watch")

	player := newRecall()
	player.clear(ana.flipper(game))
	s.restart()
	end := ana.get(game).want(http.StatusOK, "Congratulations, Ana Sample!", "5 pairs in 0 minutes", "A new best for Ana Sample", "Play again", "New game")
	want(t, "a matched label", end.cardLabel(3), "Card 3, "+player.known[3]+", matched")
	want(t, "disabled cards", end.find(`button[name="card"]:disabled`).Length(), 10)
	want(t, "filled boxes", end.find(".slot [data-animal]").Length(), 5)
	wantIn(t, end.text("#fastest"), "Ana Sample", end.text(".own-times a"))

	records := ana.records(game)
	wantIn(t, string(records[0].Data), `"decks":[["`+player.known[1]+`","`+player.known[2]+`"`)
	step := s.visitor().get(game+"?at=2").want(http.StatusOK, "Ana Sample: card 1, "+player.known[1]+".")
	want(t, "a replayed card", step.cardLabel(1), "Card 1, "+player.known[1])
	want(t, "a card not yet turned", step.cardLabel(2), "Card 2, face down")
	want(t, "replayed records", step.find("#records li").Length(), len(records))

	next := ana.post(game + "/again").next()
	want(t, "where asking twice leads", ana.post(game+"/again").next(), next)
	want(t, "the next game's player", ana.get(next).text("#players .name"), "Ana Sample")
	want(t, "times, after one game", ana.get(next).find("#fastest li").Length(), 1)
}

func TestAMemoryRaceGivesAWinAndATrophy(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game, ana, ben := s.inviteToMemory("race", "delay", "1000")
	// Ben's clock runs from before Ana's starts until after it stops.
	bens, flip := newRecall(), ben.flipper(game)
	bens.move(flip)
	want(t, "Ana's own board", ana.get(game).cardLabel(1), "Card 1, face down")
	want(t, "boards that a watcher sees", s.visitor().get(game).find(".board").Length(), 2)
	newRecall().clear(ana.flipper(game))
	ana.get(game + "/log.jsonl").want(http.StatusForbidden)
	bens.clear(flip)

	end := ben.get(game).want(http.StatusOK, "Congratulations, Ana Sample wins!")
	want(t, "wins", end.text("#players .wins"), "1 win 0 wins")
	want(t, "the Top 5", end.text("#top-winners .name"), "Ana Sample")
	want(t, "trophies in the seats", [2]int{end.find("#seat-1 .trophy").Length(), end.find("#seat-2 .trophy").Length()}, [2]int{1, 0})

	s.visitor().post(game + "/again").want(http.StatusForbidden)
	next := ben.post(game + "/again").next()
	want(t, "Ana's next game", ana.post(game+"/again").next(), next)
	ana.turnCard(next, 1)
	ben.turnCard(next, 1)
}

func TestTheMemoryStartFormSaysWhatIsWrongAndRemembersNames(t *testing.T) {
	t.Parallel()
	v := startSite(t).visitor()
	for second, message := range map[string]string{
		" ": "A name is needed.", "ANA sample": "given twice", strings.Repeat("é", 41): "at most 40 characters",
	} {
		form := v.post("/memory", "mode", "race", "pairs", "8", "player", "Ana Sample", "player", second).want(http.StatusUnprocessableEntity)
		wantIn(t, form.text("#player-2-fault"), message)
		want(t, "what was typed", form.value("#player-1")+form.value("#player-2"), "Ana Sample"+second)
		want(t, "what was chosen", form.value("[name=mode]:checked")+form.value("[name=pairs]:checked"), "race8")
	}
	for message, sent := range map[string][]string{
		"not a way to play": {"mode", "blitz"}, "5, 8, 10 or 15": {"pairs", "99"}, "whole number": {"pairs", "five"},
		"milliseconds": {"delay", "2"}, "for one player": {"player", "Ben Sample"}, "one, two or three": {"guests", "9"},
	} {
		v.post("/memory", append(sent, "player", "Ana Sample")...).want(http.StatusUnprocessableEntity, message)
	}

	const odd = `<b>Zoë</b>; "Sample"`
	game := v.startMemory("turns", "pairs", "15", "player", odd, "player", "Ben Sample", "player", "", "player", "Cho Sample")
	want(t, "the players", v.get(game).text("#players .name"), odd+" Ben Sample Cho Sample")
	form := v.get("/memory/new").want(http.StatusOK, "Begin game")
	want(t, "the remembered names", form.value("#player-1")+form.value("#player-3"), odd+"Cho Sample")

	solo := v.startMemory("solo", "devices", "one", "player", "Ana Sample", "player", "Left In A Hidden Field")
	want(t, "the solo player", v.get(solo).text("#players .name"), "Ana Sample")
}

func TestAMemoryInvitationSeatsOneGuest(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	ana, ben, cho := s.visitor(), s.visitor(), s.visitor()
	game := ana.startMemory("turns", "player", "Ana Sample", "devices", "own", "guests", "2")
	links := ana.get(game).want(http.StatusOK, "Waiting for 2 more players").links()
	want(t, "invitations", len(links), 2)
	want(t, "where the host's own link leads", ana.get(links[0]).next(), game)
	ana.post(game+"/flips", "card", "1").want(http.StatusUnprocessableEntity, "everyone has joined")

	ben.get(links[0]).want(http.StatusOK, "Ana Sample invites you to take turns", "Your name")
	ben.post(links[0], "player", " ").want(http.StatusUnprocessableEntity, "A name is needed.")
	ben.post(links[0], "player", "ana sample").want(http.StatusUnprocessableEntity, "already in this game")
	ben.post(links[0], "player", "Ben Sample").next()
	want(t, "where joining twice leads", ben.post(links[0], "player", "Ben Sample").next(), game)
	want(t, "the guest's remembered name", ben.get("/memory/new").value("#player-1"), "Ben Sample")
	for _, other := range []*visitor{ben, cho} {
		want(t, "invitations shown to others", len(other.get(game).links()), 0)
	}
	cho.post(links[0], "player", "Cho Sample").want(http.StatusForbidden, "has been taken")

	ana.post(game + "/abandon").next()
	cho.get(links[1]).want(http.StatusForbidden, "has ended")
	ana.get(game).want(http.StatusOK, "abandoned")
	ana.get(game + "?at=3").want(http.StatusOK)
}

func TestRestartAndChangePlayersAskAndCountForNothing(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game, ana, ben := s.inviteToMemory("race", "pairs", "8")
	ana.turnCard(game, 1)
	for _, path := range []string{"/restart", "/abandon"} {
		ben.get(game+path).want(http.StatusOK, "counts for nothing", "Keep playing")
		s.visitor().get(game + path).want(http.StatusForbidden)
		s.visitor().post(game + path).want(http.StatusForbidden)
	}
	ana.post(game+"/again").want(http.StatusUnprocessableEntity, "not over")
	want(t, "records after only asking", ana.recordsSoFar(game), "3")

	next := ben.post(game + "/restart").next()
	want(t, "where restarting twice leads", ben.post(game+"/restart").next(), next)
	ana.get(game).want(http.StatusOK, "This game was abandoned", "On to the next game")
	want(t, "cards in the new deal", ana.turnCard(next, 1).find(`button[name="card"]`).Length(), 16)

	form := ana.get(ana.post(next + "/abandon").next())
	want(t, "the form's choices", form.value("[name=mode]:checked")+form.value("[name=devices]:checked")+form.value("[name=pairs]:checked"), "raceown8")
	want(t, "games on the dashboard", ana.get("/").find(".card").Length(), 0)
}
