package inprocess

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
)

// wantAccounted checks that a game's audit and replay tell a record in these words, and that its log verifies.
func wantAccounted(t *testing.T, v *visitor, game, kind, words string) {
	t.Helper()
	n := 0
	for _, r := range v.Records(game) {
		if r.Type == kind {
			n = r.N
		}
	}
	want(t, "there is a "+kind, n > 0, true)
	wantIn(t, v.Get(game+"/audit").Text("#record-"+strconv.Itoa(n)), words)
	v.Get(game+"?at="+strconv.Itoa(n)).Want(http.StatusOK, words)
	v.CheckLog(v.Get(game+"/log.jsonl").Body, "").Want(http.StatusOK)
}

func TestAnOpenEndedMatchNeedsTheRightToItsNameAtEveryThrow(t *testing.T) {
	t.Parallel()
	s := startSite(t, rateLimit(0))
	organiser, owner, stranger := s.FirstOrganiser(), s.Visitor(), s.Visitor()
	start := func(v *visitor, more ...string) string {
		return v.Post("/rpsls", append(more, "player", "Ana Sample")...).Next()
	}
	first, second, toTen := start(stranger), start(stranger), start(stranger, "first_to", "10")
	stranger.Post(second+"/throws", "throw", "rock", "move", "before").Next()
	owner.Post(owner.Profile("Ana Sample")+"/lock", "password", samplePassword).Next()

	records := stranger.RecordsSoFar(second)
	stranger.Post(second+"/throws", "throw", "rock").Want(http.StatusForbidden, "Ana Sample is a locked name")
	stranger.Post(second+"/throws", "throw", "rock", "move", "before").Next()
	want(t, "records after a refusal and a repeat", stranger.RecordsSoFar(second), records)
	stranger.Throw(toTen, "rock")
	want(t, "the stranger's menu", stranger.Get("/").Text("#rpsls-play"), "Play the computer")
	want(t, "who plays instead", stranger.Throw(stranger.Post("/rpsls/play").Next(), "rock").Text(".contender .name"), "You Computer")

	own := start(owner)
	owner.Throw(own, "rock")
	owner.Post("/organiser/sign-out").Next()
	owner.Post(own+"/throws", "throw", "rock").Want(http.StatusForbidden, "Sign in")
	owner.Post(first + "/end").Want(http.StatusForbidden)
	owner.Post("/players/sign-in", "player", "Ana Sample", "password", samplePassword).Next()
	owner.Throw(own, "rock")

	ben := s.Visitor()
	ben.Post(ben.Post("/players", "player", "Ben Sample").Next()+"/lock", "password", samplePassword).Next()
	for _, c := range []struct {
		who   *visitor
		match string
	}{{s.Visitor(), first}, {ben, first}, {owner, toTen}, {organiser, toTen}} {
		want(t, "buttons that end it", c.who.Get(c.match).Find("#open-end").Length(), 0)
		c.who.Get(c.match + "/end").Want(http.StatusForbidden)
		c.who.Post(c.match + "/end").Want(http.StatusForbidden)
	}
	for _, c := range []struct {
		who          *visitor
		match, words string
	}{
		{owner, first, "Ana Sample signed in on another device, and ended the match."},
		{organiser, second, "Olive Sample ended the match, as an organiser."},
	} {
		c.who.Post(c.match+"/throws", "throw", "rock").Want(http.StatusForbidden)
		c.who.Get(c.who.Get(c.match).Find("#open-end").AttrOr("href", "")).Want(http.StatusOK, "End this match?")
		c.who.Post(c.match + "/end").Next()
		c.who.Post(c.match + "/end").Next()
		wantIn(t, stranger.Get(c.match).Text("#result"), c.words)
		wantAccounted(t, stranger, c.match, "rpsls.closed", c.words)
		stranger.Post(c.match+"/again").Want(http.StatusForbidden, "locked name")
	}
}

func TestARematchTakesTwoFriendsToOneMatchUnderTheirCurrentNames(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	organiser := s.FirstOrganiser()
	match, ana, ben := headToHead(s)
	ana.Post(match+"/again").Want(http.StatusUnprocessableEntity, "not over")
	ana.Post(match + "/end").Next()
	organiser.Post(organiser.Profile("Ana Sample")+"/rename", "player", "Anna Sample").Next()
	organiser.Post(match + "/again").Want(http.StatusForbidden)

	next := ben.Post(ben.Get(match).Find("#result form").AttrOr("action", "")).Next()
	want(t, "Ana's button", ana.Get(match).Text("#rematch"), "On to the next match")
	want(t, "a watcher's link", organiser.Get(match).Find("#result a").AttrOr("href", ""), next)
	for _, answer := range ana.PostAtOnce(2, match+"/again", nil) {
		want(t, "Ana's next match", answer.Next(), next)
	}
	ana.Throw(next, "rock")
	want(t, "Ben's result", ben.Throw(next, "paper").Text("#round-result"), "You chose Paper. Anna Sample chose Rock. Paper covers Rock. You win!")
	wantIn(t, ben.Get(next+"/log.jsonl").Body, `"name":"Anna Sample"`)
	wantAccounted(t, ben, match, "rpsls.rematch-called", "Ben Sample asked for a rematch.")
	wantAccounted(t, ben, next, "rpsls.rematch-started", "Ben Sample started a rematch: head to head, open-ended.")
}

func TestNoRematchSeatsAnErasedPlayerOrOnePlayerTwice(t *testing.T) {
	t.Parallel()
	v := startSite(t, rateLimit(0)).FirstOrganiser()
	ended := func(names ...string) []string {
		game := v.StartMemory("race", names...)
		match := v.Post("/rpsls", append(names, "opponent", "person")...).Next()
		v.Post(game + "/abandon").Next()
		v.Post(match + "/end").Next()
		return []string{game, match}
	}
	erased, merged := ended("player", "Ana Sample", "player", "Zelda Sample"), ended("player", "Ana Sample", "player", "Annie Sample")
	running := v.StartMemory("solo", "player", "Zelda Sample")
	v.Post(v.Profile("Zelda Sample") + "/erase").Next()
	v.Post(v.Profile("Annie Sample")+"/merge", "into", "Ana Sample").Next()

	for _, game := range erased {
		want(t, "rematches on offer", v.Get(game).Find("[data-rematch]").Length(), 0)
		v.Post(game+"/again").Want(http.StatusForbidden, "has been erased")
		want(t, "records", len(v.Records(game)), 2)
	}
	for _, game := range merged {
		v.Post(game+"/again").Want(http.StatusUnprocessableEntity, "merged into Ana Sample")
	}
	v.Post(running+"/restart").Want(http.StatusForbidden, "has been erased")
	v.TurnCard(running, 1)
}

func TestARaceThatIsLostIsClaimedOrConcededAndCounts(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	for i, c := range []struct{ path, words string }{
		{"/claim", "Ana Sample claimed the race. Ben Sample's clock had passed Ana Sample's time of"},
		{"/restart", "Ben Sample conceded the race."},
	} {
		game, ana, ben := s.Visitor().InviteToMemory("race", "delay", "1000")
		ben.TurnCard(game, 1)
		ana.Post(game+"/claim").Want(http.StatusUnprocessableEntity, "one board is cleared")
		newRecall().Clear(ana.Flipper(game))
		want(t, "times while the race runs", ana.Get(game).Find("#fastest li").Length(), i+1)
		want(t, "the winner's button", ana.Get(game).Text("#claim"), "Claim the race")
		ben.Get(game+"/restart").Want(http.StatusOK, "the cleared board keeps its time")
		s.Visitor().Post(game + "/claim").Want(http.StatusForbidden)

		[]*visitor{ana, ben}[i].Post(game + c.path).Next()
		end := ben.Get(game).Want(http.StatusOK, "Congratulations, Ana Sample wins!")
		wantIn(t, end.Text("#result .scores li:last-child"), "Ben Sample", "0 pairs")
		wantNotIn(t, end.Text("#result"), "paused")
		want(t, "Ana's wins", strings.Fields(end.Text("#seat-1 .wins"))[0], strconv.Itoa(i+1))
		wantAccounted(t, ben, game, "memory.race-claimed", c.words)
		wantIn(t, ben.Get(ben.Profile("Ben Sample")+"/games").Text("#view li:first-child"), "Race, lost", "0 pairs")
	}
}

func TestAClearedBoardKeepsItsTimeWhenTheRaceIsAbandoned(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	game, ana, ben := s.Visitor().InviteToMemory("race", "delay", "1000")
	newRecall().Clear(ana.Flipper(game))
	ben.Post(game + "/abandon").Next()
	s.Restart()
	end := ana.Get(game).Want(http.StatusOK, "This game was abandoned")
	want(t, "the fastest, and the wins", end.Text("#fastest .name, #players .wins"), "0 wins 0 wins Ana Sample")
	wantIn(t, ana.Get(ana.Profile("Ana Sample")+"/games").Text("#view li"), "Race, unfinished", end.Text("#fastest b"))
	wantAccounted(t, ana, game, "memory.abandoned", "Ben Sample ended the game. Nobody wins, but Ana Sample's time of "+end.Text("#fastest b")+" counts")
}

func TestAGuestJoinsAMatchWithoutANameAndTheUsedLinkLeadsToWatching(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	host, guest, late := s.Visitor(), s.Visitor(), s.FirstOrganiser()
	match := host.Post("/rpsls", "opponent", "person").Next()
	link := host.Get(match).Links()[0]
	want(t, "the name offered to someone who is signed in", late.Get(link).Want(http.StatusOK, "Without a name").Value("#player-1"), "Olive Sample")
	want(t, "where joining leads", guest.Post(link, "player", " ").Next(), match)
	host.Throw(match, "rock")
	guest.Throw(match, "paper")
	for _, spent := range []reply{late.Get(link), late.Post(link, "player", "Cy Sample")} {
		watched := late.Get(spent.Want(http.StatusForbidden, "has been taken").Find("#watch").AttrOr("href", ""))
		want(t, "what a watcher sees", watched.Text("#round-result"), "Guest 1 chose Rock. Guest 2 chose Paper. Paper covers Rock. Guest 2 wins!")
	}
	wantAccounted(t, late, match, "rpsls.seat-taken", "Guest 2 joined.")
}

func TestTheTutorialReportsOnlyAThrowThatWasMade(t *testing.T) {
	t.Parallel()
	v := startSite(t).Visitor()
	v.Get("/rpsls/tutorial?step=3&throw=paper").Want(http.StatusOK, "You chose Paper.")
	back := v.Get(v.Get("/rpsls/tutorial?step=4").Find("#lesson-back").AttrOr("href", "")).Want(http.StatusOK, "This is a sample round.")
	wantNotIn(t, back.Text("#round-result"), "You")
}
